package field_test

import (
	"fmt"
	"testing"
)

func TestMovementInARound(t *testing.T) {
	ask(t, "move mv=12").shows("Speed", "120 m a round").shows("In a turn", "1200 m")
	ask(t, "move mv=12 pace=cautious distance=72").shows("Speed", "36 m a round").shows("Time", "2 rounds").says("notice traps")
	ask(t, "move mv=12 pace=hustle").shows("Speed", "120 m a round").shows("Own surprise rolls", "−1").shows("Foes' surprise rolls", "+1")
}

func TestDarkness(t *testing.T) {
	ask(t, "move mv=12 dark").shows("Speed", "40 m a round").shows("Attacks in the dark", "−4").
		shows("Reflex saves in the dark", "−4").shows("AC in the dark", "−4, and 10 at best")
}

func TestChase(t *testing.T) {
	ask(t, "chase gap=30", 7, 3).says("the gap is 70 m").shows("The gap opens in a round", "9/20").shows("Own surprise rolls", "−1")
	ask(t, "chase gap=30 ground=confined", 3, 7).says("the gap is 18 m")
	// 7 + 6 + … + 1 of the 100 pairs of d10s differ by 3 or more.
	ask(t, "chase gap=30", 2, 5).says("catch up").shows("Caught within 1 round", "7/25")
	// With a lead of 1: 36 pairs close the gap, and 9 keep it.
	ask(t, "chase fleeing-bonus=2 pursuing-bonus=1").shows("The gap closes in a round", "9/25").shows("The gap opens in a round", "11/20")
	// Two rounds of −9 each, at 1 in 100 a round, are the only way to lose 18 points.
	ask(t, "chase gap=180 rounds=2").shows("Caught within 2 rounds", "1/10000")
}

func TestSwimming(t *testing.T) {
	ask(t, "swim mv=12 con=14").shows("Speed", "60 m a round").shows("Without tiring", "14 hours").shows("Gets there", 1)
	ask(t, "swim mv=12 stroke=hustle").shows("Speed", "120 m a round")
	ask(t, "swim mv=12 armour=plate", 9).shows("Speed", "40 m a round").shows("Gets there", 0).says("drown")
	// One round is free, and the next two need 8 and 6.
	ask(t, "swim mv=12 armour=plate distance=120").shows("Gets there", "3/25")
	ask(t, "swim water=rough").shows("The water calls for a check every", "30 min").shows("Passes a check, while fresh", "1/2")
}

func TestSwimmingBurst(t *testing.T) {
	ask(t, "swim task=burst mv=12 str=15", 7).shows("In a burst", "120 m a round").shows("Makes the burst", "7/20").says("surge")
	ask(t, "swim task=burst str=18 exceptional", 10).shows("Makes the burst", "9/20").says("no faster")
}

func TestTheChanceOfSurvivingAStormySwim(t *testing.T) {
	// Con 1 gives out after two hours, and passes 1 check in 20. Five minutes'
	// swimming has four checks, and survives three half hours of treading water.
	ask(t, "swim con=1 water=stormy distance=300").shows("Gets there", fmt.Sprint(160000-19*19*19*19, "/160000"))
}

func TestHoldingBreath(t *testing.T) {
	ask(t, "breath con=10").shows("Without a check", "4 rounds")
	ask(t, "breath con=10 exertion").shows("Without a check", "2 rounds")
	ask(t, "breath con=10 armour=chain unprepared").shows("Without a check", "1 round")
	ask(t, "breath con=3 exertion unprepared").shows("Without a check", "1 round")
	// Two rounds past the limit: 10 − 2, then 10 − 4.
	ask(t, "breath con=10 rounds=6", 8, 7).shows("It lasts 6 rounds", "3/25").says("must breathe after 5 rounds")
}

func TestDivingAndSurfacing(t *testing.T) {
	ask(t, "dive depth=12").shows("To go down", "2 rounds").shows("To come up", "2 rounds")
	ask(t, "dive depth=12 unconscious").shows("To float up", "8 rounds")
	ask(t, "dive height=6 depth=2").shows("Down in the first round", "9 m").shows("Water needed", "2 m").says("deep enough")
	ask(t, "dive height=30 running depth=9").shows("Down in the first round", "12 m").shows("Water needed", "10 m").says("too shallow")
}

func TestClimbing(t *testing.T) {
	ask(t, "climb").shows("Needs", "80 or less on d100") // a cliff's ledges are handholds
	ask(t, "climb mv=10 surface=rough", 40).shows("Finds a way", "2/5").shows("Speed", "3 m a round").says("They find a way")
	ask(t, "climb handholds footing=slightly-slippery armour=chain ancestry=duergar").shows("Needs", "20 or less on d100")
	ask(t, "climb mv=10 surface=tree climb-walls=85").shows("Speed", "24 m a round")
	ask(t, "climb height=3").shows("Finds a way", 1)
	ask(t, "climb surface=rough tools=false").shows("Finds a way", 0)
	ask(t, "climb surface=very-smooth footing=slippery").shows("Finds a way", 0)
	ask(t, "climb task=grip surface=rough hp=4", 11).shows("Holds on", "1/10").says("lose their grip")
}

func TestRopedGroups(t *testing.T) {
	ask(t, "climb task=catch surface=rough fallers=3").shows("Needs", "36 or less on d100")
	// Both fail 60 × 62 times in 10,000.
	ask(t, "climb task=catch surface=rough line=2", 41, 38).shows("The fall is stopped", "157/250").says("pulled off").says("with 2 hanging")
	ask(t, "climb task=catch surface=rough line=2", 41, 39).says("whole rope falls")
}

func TestRappelling(t *testing.T) {
	ask(t, "climb task=rappel mv=12").shows("Speed", "36 m a round").shows("Gets down", "7/10")
	ask(t, "climb task=rappel held").shows("Gets down", "9/10")
}

func TestFallsRopesAndPitons(t *testing.T) {
	ask(t, "fall height=6 max-hp=12 ").shows("Damage", "2d6").shows("Dies", "1/36")
	ask(t, "fall height=4.5").shows("Damage", "d6")
	ask(t, "fall height=300").shows("Damage", "20d6")
	ask(t, "fall height=9 soft=2").shows("Damage", "d6")
	ask(t, "fall height=30 rope=9").shows("Damage", "3d6")
	ask(t, "fall height=30 pitons=1 above=3", 16, 2).shows("Damage", "2d6").shows("A piton comes loose", "3/20").says("takes 2 damage")
	// Held, the fall is under 3 m and harmless; loose, 10d6 always kills.
	ask(t, "fall height=30 pitons=1 above=1", 15).shows("Dies", "3/20").says("pulls out 1 piton").says("dies")
}

func TestVesselsInARound(t *testing.T) {
	ask(t, "vessel vessel=kayak current=2").shows("In a round", "60 m").shows("Downstream", "5 km/h").shows("Upstream", "1 km/h")
	ask(t, "vessel vessel=rowboat wind=light").shows("In a round", "150 m")
	ask(t, "vessel vessel=rowboat wind=light adverse").shows("In a round", "50 m").shows("Cargo", "300 kg")
	ask(t, "vessel vessel=caravel wind=moderate").shows("Under sail", "120 m a round")
	ask(t, "vessel vessel=dromond wind=calm").shows("Under sail", "0 m a round").shows("Under oars", "140 m a round").
		shows("At emergency speed", "190 m a round")
}

func TestBoatLengths(t *testing.T) {
	for boat, metres := range map[string]string{"kayak": "2.5 to 3", "canoe": "3 to 4.5", "war-canoe": "7.5 to 10.5", "rowboat": "2.5 to 3.5",
		"river-curragh": "2.5 to 3", "keelboat": "4.5 to 6", "raft": "4.5 to 6", "barge": "7.5 to 12"} {
		ask(t, "vessel vessel="+boat).shows("Length", metres+" m")
	}
}

func TestHullCheck(t *testing.T) {
	ask(t, "hull ship=caravel", 70).shows("The hull holds", "7/10").says("holds")
	ask(t, "hull ship=caravel", 71).says("sinks")
	ask(t, "hull ship=dromond anchored hurricane").shows("Needs", "45 or less on d100")
}

func TestMissilesInWind(t *testing.T) {
	ask(t, "missile wind=moderate needs=11").shows("Hits", "1/2")
	ask(t, "missile wind=strong needs=11").shows("Hits", "2/5")
	ask(t, "missile wind=storm").shows("Hits", 0)
	ask(t, "missile wind=storm siege").shows("Hits", "2/5")
	ask(t, "missile wind=gale siege").shows("Hits", 0)
}

func TestSpeedAndManoeuvreClasses(t *testing.T) {
	for fly, class := range map[int]string{12: "slow (1)", 13: "average (2)", 24: "average (2)", 25: "quick (3)", 36: "quick (3)",
		37: "fast (4)", 48: "fast (4)", 49: "god-like (5)"} {
		ask(t, fmt.Sprint("aerial fly=", fly)).shows("Speed class", class)
	}
	for class, want := range map[string][3]string{
		"perfect": {"12", "as often as it can attack", "none: it hovers"}, "good": {"6", "1 round", "none: it hovers"},
		"average": {"3", "2 rounds", "12 MV"}, "poor": {"2", "3 rounds", "12 MV"}, "clumsy": {"1", "6 rounds", "12 MV"},
	} {
		ask(t, "aerial fly=24 class="+class).shows("Turns", want[0]+" a round").shows("From pass to pass", want[1]).shows("Least speed", want[2])
	}
}

func TestAerialInitiativeAndPasses(t *testing.T) {
	ask(t, "aerial fly=50 class=perfect foe-fly=12 foe-class=clumsy").shows("Initiative bonus", 6).shows("Foe's initiative bonus", 0).
		shows("Foe, from pass to pass", "10 rounds")
	ask(t, "aerial fly=40 class=clumsy foe-fly=12 foe-class=poor", 5, 4).shows("Initiative bonus", 1).shows("Foe's initiative bonus", 1).
		shows("From pass to pass", "3 rounds").says("It wins the initiative, by 6 to 5")
}

func TestAerialDivesAndCrashes(t *testing.T) {
	ask(t, "aerial task=dive damage=d8+3", 10).shows("Damage", "2d8+3").shows("Attacks on a flyer straight above", "−2").says("13 damage")
	ask(t, "aerial fly=30 hp=4").shows("Flying MV", 15).says("must land")
	ask(t, "aerial fly=30 hp=4 class=perfect").shows("Flying MV", 30)
	ask(t, "aerial fly=30").shows("A stall drops it", "75 m")
	ask(t, "aerial task=collide fly=30").shows("Damage", "6d6: 6 to 36")
	ask(t, "aerial task=collide fly=60").shows("Damage", "10d6: 10 to 60")
	ask(t, "aerial task=crash max-hp=12").shows("Damage", "2d6: 2 to 12").shows("Dies", "1/36")
}
