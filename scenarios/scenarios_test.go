package scenarios

import (
	"os"
	"path/filepath"
	"testing"

	"hexcrawl/sim"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/world"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eachFile runs a test on every scenario here and in the folders below.
func eachFile(t *testing.T, test func(*testing.T, *scenario.Scenario)) {
	must(t, filepath.WalkDir(".", func(path string, _ os.DirEntry, err error) error {
		if filepath.Ext(path) == ".toml" {
			t.Run(path, func(t *testing.T) {
				s, err := scenario.Load(path)
				must(t, err)
				test(t, s)
			})
		}
		return err
	}))
}

func pass(t *testing.T, s *scenario.Scenario) {
	t.Helper()
	report, err := s.Test()
	must(t, err)
	for _, failure := range report.Failures {
		t.Error(failure)
	}
	if report.Replayed != len(s.Played) {
		t.Errorf("replayed %d of %d days: %v", report.Replayed, len(s.Played), report.Skipped)
	}
}

func TestReplay(t *testing.T) { eachFile(t, pass) }

func marshal(t *testing.T, s *scenario.Scenario) string {
	t.Helper()
	data, err := s.Marshal()
	must(t, err)
	return string(data)
}

// A journey that is saved and loaded at every dawn ends as the same file as one
// that was played straight through.
func TestResume(t *testing.T) {
	eachFile(t, func(t *testing.T, s *scenario.Scenario) {
		ready, err := s.Ready()
		must(t, err)
		e := ready.Cast()
		s.Playhead = world.Moment{}
		unbroken := *s
		unbroken.Played = e.Finish(s.Played)
		for e.HasOrders(s.Played) {
			s.Played = append(s.Played, e.Next(s.Played))
			s, err = scenario.Parse("saved.toml", []byte(marshal(t, s)))
			must(t, err)
			ready, err = s.Ready()
			must(t, err)
			e = ready.Cast()
		}
		got, want := marshal(t, s), marshal(t, &unbroken)
		if got != want {
			t.Errorf("resumed:\n%s\nunbroken:\n%s", got, want)
		}
		pass(t, s)
	})
}

func TestSampleArrives(t *testing.T) {
	s, err := Sample()
	must(t, err)
	ready, err := s.Ready()
	must(t, err)
	e := ready.Engine()
	got := e.Finish(nil).Outcome()
	if got != sim.Arrived {
		t.Errorf("the sample ends %v", got)
	}
}
