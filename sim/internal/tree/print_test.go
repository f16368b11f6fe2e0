package tree

import "testing"

// A save whose checksums no longer match takes its legs and rules to be edited.
func TestTheBytesThatSavesChecksumStayTheSame(t *testing.T) {
	for _, text := range []string{
		"\n[[leg]]\nto = \"02.01\"\n\n[[leg]]\nto = \"03.01\"\n",
		"\n[party]\nstart = \"01.01\"\n\n[[party.member]]\nname = \"Ash\"\n",
	} {
		root, err := Parse([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		got := string(Print(root))
		if got != text {
			t.Errorf("got %q, want %q", got, text)
		}
	}
}
