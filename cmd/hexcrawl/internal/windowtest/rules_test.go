//go:build window

package windowtest_test

import (
	"strings"
	"testing"
)

func TestWorkOutARuleAndApplyIt(t *testing.T) {
	w := openPlay(t, openPlain+"[[leg]]\nto = \"10.04\"\n")
	w.Click("Play")
	step(w, "n")

	w.Click("Rules")
	w.Fill("Search the rules", "piton\n")
	w.Await("Falling")
	w.Fill("Height, m", "12\n")
	w.Await("4d6")
	w.Await("35 in 648") // 20 or more, for Ash's 20 hit points
	w.Fill("Your die", "13\n")
	w.Await("is at 7 of 20")
	w.Fill("Roll 1", "6\n")
	w.Await("is at 14 of 20")

	w.Click("Apply")
	w.Await("HP now\u00a014")
	w.Key("ctrl+z")
	w.Await("HP now\u00a020")
	w.Key("ctrl+y")
	w.Await("HP now\u00a014")

	w.Click("Rules")
	w.Await("takes 6 damage from a fall")
	step(w, "d")
	w.SaveAs("fallen.toml")
	hexsim(t, "test", w.Path("fallen.toml"))
	out := hexsim(t, "run", w.Path("fallen.toml"))
	if !strings.Contains(out, "Ash takes 6 damage from a fall, and is at 14 of 20") {
		t.Errorf("the saved journey has no fall:\n%s", out)
	}
}

func TestASlowCountIsFollowedByTheLatestQuestion(t *testing.T) {
	w := openPlay(t, openPlain+"[[leg]]\nto = \"10.04\"\n")
	w.Click("Rules")
	w.Fill("Search the rules", "damage\n")
	w.Await("d8: 1 to 8")
	w.Fill("Damage", "40d100\n")
	w.Fill("Damage", "4d6\n")
	w.Await("35 in 648")
}

func TestAFightCanLeaveASecretCondition(t *testing.T) {
	w := openPlay(t, openPlain+"[[leg]]\nto = \"10.04\"\n")
	w.Click("Play")
	step(w, "n")
	w.Click("Fight")
	w.Fill("Damage to Ash", "12\t")
	w.Click("+ Poison, disease, curse or condition")
	w.Choose("Kind", "Condition")
	w.Choose("Which", "Deaf")
	w.Fill("Lasts", "3 days\t")
	w.Click("Secret")
	w.Click("Apply")
	w.Await("deaf, badly wounded")
	step(w, "d")
	w.SaveAs("deaf.toml")
	const line = "Ash is deaf for 3 days"
	gm, theirs := hexsim(t, "journal", w.Path("deaf.toml")), hexsim(t, "journal", "--players", w.Path("deaf.toml"))
	if !strings.Contains(gm, line) || strings.Contains(theirs, line) {
		t.Errorf("only the GM should read %q:\n%s\n%s", line, gm, theirs)
	}
}

func TestAFightCanBeOneGreatBlow(t *testing.T) {
	w := openPlay(t, openPlain+"[[party.member]]\nname = 'Bryn'\nmv = 12\nmax_hp = 90\n"+
		"[[leg]]\nto = '10.04'\n[[roll]]\nday = 1\nfor = 'save'\nvalue = 20\n")
	w.Click("Play")
	step(w, "n")
	w.Click("Fight")
	w.Fill("Damage to Bryn", "50\t")
	w.Click("One blow to Bryn")
	w.Click("Apply")
	w.Await("Bryn withstands the shock")
}
