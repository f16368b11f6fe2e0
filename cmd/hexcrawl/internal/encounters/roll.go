package encounters

import (
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
)

// RollNow brings a meeting at the playhead, from a named table or else the hex's.
func RollNow(d *desk.Desk, table string) error {
	err := d.Game.Sync()
	if err != nil {
		return err
	}
	return d.Rewrite(func() error {
		before := len(d.Game.Happening(event.Encounter))
		err := d.Game.Give("an encounter", sim.Order{Do: sim.Meet, Table: table})
		if err != nil {
			return err
		}
		if len(d.Game.Happening(event.Encounter)) == before {
			d.UI.Toast("The roll brings no meeting")
		}
		d.Touch()
		d.Shell.Autosave()
		return nil
	})
}
