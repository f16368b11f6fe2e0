package convert

import "regexp"

var (
	secretWord = regexp.MustCompile(`(?i)(?:^|\PL)(?:[gd]m(?:s|only|notes?|layer)?|secrets?|hidden|referee|private|spoilers?)(?:$|\PL)`)
	wordStart  = regexp.MustCompile(`(\p{Ll}|\p{Lu}\p{Lu})(\p{Lu})`) // in "secretDoor" and "GMSites"
)

// saysSecret reports whether the name of a layer, class or tag keeps it from the players.
func saysSecret(name string) bool {
	return secretWord.MatchString(name) || secretWord.MatchString(wordStart.ReplaceAllString(name, "$1 $2"))
}
