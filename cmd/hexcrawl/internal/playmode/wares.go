package playmode

import (
	"fmt"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/rules"
)

func breedWords(b rules.Breed) string {
	text := fmt.Sprint("MV ", b.MV)
	if b.Fly > 0 {
		text += fmt.Sprint(", flies at ", b.Fly)
	}
	if b.Riders == 0 {
		return text + ", pulls a wagon or a sled"
	}
	return text + ", carries " + names.Count(b.Riders, "rider")
}

func (m *mode) hourly(kmh unit.Number) string {
	return m.Map().Units().Format(unit.Kilometre.Times(kmh)) + " an hour"
}

func (m *mode) boatWords(b rules.Boat) string {
	text := m.hourly(b.Kmh)
	if b.Sail {
		text += ", and more under sail"
	}
	if b.CargoKg > 0 {
		text += "; carries " + m.Map().Units().Amount(unit.Whole(b.CargoKg), unit.Kilograms)
	}
	if b.Mounts {
		text += "; takes mounts"
	}
	return text
}

func gearWords(r *rules.Rules, gear rules.ID) string {
	switch gear {
	case rules.ColdGear:
		return fmt.Sprintf("+%d on checks against the cold", r.Temperature.Gear)
	case rules.HeatGear:
		return fmt.Sprintf("+%d on checks against the heat", r.Temperature.Gear)
	case rules.ClimbingGear:
		return "Ropes and pitons, for cliffs"
	case rules.Lanterns:
		return "Full speed by night"
	case rules.Masks:
		return "Keep out airborne disease"
	}
	return "The rules give it no effect"
}
