//go:build window

package windowtest_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"hexcrawl/hexmap"
)

func TestPastingFromAnotherProgram(t *testing.T) {
	e := openEditor(t, "")
	// Xclip stays behind to serve the text, and ends with the display.
	xclip := exec.Command("xclip", "-selection", "clipboard")
	xclip.Env, xclip.Stdin = append(os.Environ(), "DISPLAY="+e.Display), strings.NewReader("Château “Łódź”\r\nÞórr <b>&")
	err := xclip.Run()
	if err != nil {
		t.Skip("needs xclip:", err)
	}
	e.Click("@03.03")
	for _, field := range []string{"Name", "Public note"} {
		e.Fill(field, "x")
		e.Key("ctrl+a", "ctrl+v")
	}
	e.save()
	p := e.m.Place(e.hex("03.03"))
	e.want("the name", p.Name, "Château “Łódź” Þórr <b>&")
	e.want("the note", p.Note, "Château “Łódź”\nÞórr <b>&")
}

func TestARoadTurnsSharplyAtATown(t *testing.T) {
	e := openEditor(t, "[[map.hex]]\nat = \"04.03\"\nsite = \"town\"\n")
	e.Key("d")
	e.Drag("@03.03", "@04.03", "@03.04")
	e.save()
	e.want("the way in", e.m.Road(e.side("03.03", "04.03")), hexmap.Highway)
	e.want("the way out", e.m.Road(e.side("04.03", "03.04")), hexmap.Highway)
}
