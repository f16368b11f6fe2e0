package web

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base32"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"hexcrawl/sim"
)

// A Key is the part of the page's address that cannot be guessed.
type Key string

// keyLength gives 80 bits, which can still be typed with a TV's remote control.
const keyLength = 16

var soundKey = regexp.MustCompile(`^[a-z2-7]{16}$`)

// NewKey returns a random key.
func NewKey() Key { return Key(strings.ToLower(rand.Text()[:keyLength])) }

var lookalikes = strings.NewReplacer("0", "o", "1", "l")

// asTyped makes no difference between the characters that people mistake for one
// another when they copy a key from a screen.
func asTyped(key string) string { return lookalikes.Replace(strings.ToLower(key)) }

func (k Key) is(typed string) bool {
	return subtle.ConstantTimeCompare([]byte(asTyped(typed)), []byte(asTyped(string(k)))) == 1
}

// bandKey changes with the common key, but cannot be worked out from that or from another band's.
func bandKey(secret, common Key, band sim.BandID) Key {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(string(common) + string(band)))
	return Key(strings.ToLower(base32.StdEncoding.EncodeToString(mac.Sum(nil))[:keyLength]))
}

// SavedKey returns the key in the user's settings, making one the first time, so
// that open pages find the program again after a restart. The key is good to use
// even with an error, which says only that it will not be remembered.
func SavedKey() (Key, error) { return saved(keyFile) }

// SavedSecret is SavedKey for what the bands' own keys are made from. It is in no address.
func SavedSecret() (Key, error) { return saved(secretFile) }

const keyFile, secretFile = "page-key", "page-secret"

func saved(name string) (Key, error) {
	path, err := settingsFile(name)
	if err != nil {
		return NewKey(), err
	}
	data, err := os.ReadFile(path)
	if err != nil || !soundKey.Match(data) {
		return renew(name)
	}
	return Key(data), nil
}

// RenewKey replaces the saved key, which shuts out whoever has the old address.
// Its error is as for SavedKey.
func RenewKey() (Key, error) { return renew(keyFile) }

func renew(name string) (Key, error) {
	key := NewKey()
	path, err := settingsFile(name)
	if err != nil {
		return key, err
	}
	err = os.MkdirAll(filepath.Dir(path), 0o700)
	if err != nil {
		return key, err
	}
	return key, os.WriteFile(path, []byte(key), 0o600)
}

func settingsFile(name string) (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "hexcrawl", name), err
}
