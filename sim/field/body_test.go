package field_test

import "testing"

func TestDamageDice(t *testing.T) {
	ask(t, "damage damage=d8+2 times=2 max-hp=30", 9).shows("Damage", "2d8+2: 4 to 18").says("takes 11 damage")
	ask(t, "damage damage=d4 bonus=-3", 1).says("takes 1 damage")
	ask(t, "damage damage=d8").shows("Dies", "1/8")
}

func TestDamageSavesAndDeathRules(t *testing.T) {
	ask(t, "damage damage=50 max-hp=60").shows("Dies", "13/20")
	ask(t, "damage damage=50 max-hp=60 several").shows("Dies", 0)
	ask(t, "damage damage=d20 death=minus-ten").shows("Dies", "3/20").shows("Falls unconscious", "1/2")
	ask(t, "damage death=vitality tier=heroic con=14 hit-die=10").shows("Dead at", "−17 hp")
	ask(t, "damage damage=10 max-hp=20 system=graded critical").shows("Against a swoon", "16 or more on d20").shows("Swoons", "3/4")
}

func TestTimeToHeal(t *testing.T) {
	const patient = "heal level=5 con=16 max-hp=40 hp=10 system="
	for system, want := range map[string]string{"simple": "7 days", "recovery": "6 days", "graded": "8 days", "hourly": "30 hours"} {
		ask(t, patient+system).shows("Whole after", want)
	}
	ask(t, patient+"graded healing=specialised").shows("On the first day", "10 hp")
	ask(t, patient+"simple activity=strenuous").shows("Whole after", "never, as things are")
}

func TestHealingByMagicAndTreatment(t *testing.T) {
	ask(t, "heal by=magic amount=d8 max-hp=10 hp=4", 8).shows("Made whole", "3/8").says("regains 6 hp")
	ask(t, "heal by=magic amount=6 max-hp=10 hp=4 system=graded").says("asleep for 8 h")
	ask(t, "heal by=treatment system=hourly wis=14", 7, 3).says("regains 5 hp").shows("Takes", "1 hour")
	ask(t, "heal by=treatment").shows("Takes", "an action")
	ask(t, "heal max-hp=40 hp=10 regrowth=3").shows("Whole after", "10 rounds")
}

func TestRaising(t *testing.T) {
	ask(t, "raise con=10", 75).shows("Lives", "3/4").shows("Constitution after", 9).says("back to life")
	ask(t, "raise con=10", 76).says("take a wish")
	ask(t, "raise con=3 tier=epic").shows("Lives", 1)
	ask(t, "raise con=3 tier=heroic raised=3").shows("Lives", 0)
}

func TestConstitution(t *testing.T) {
	ask(t, "constitution con=20 level=5 tier=heroic").shows("Toughness", "+5").shows("Fatigue level", 10).shows("System shock", "120 in 100").
		shows("Least on a hit die", 6).shows("Vitality points", 18).shows("Regeneration", "1 hp an hour").shows("Climbing", "+15%").shows("Tunnelling", "+15%")
	ask(t, "constitution con=0").shows("Fortitude saves", "−5").shows("Tunnelling", "−50%").says("dead")
	ask(t, "constitution task=shock con=18").shows("Withstands it", "99/100")
	ask(t, "constitution task=level con=17 hit-die=10 warrior", 1).shows("At worst", "5 hp").shows("At best", "13 hp")
	ask(t, "constitution task=level con=17 hit-die=10").shows("At best", "12 hp")
	ask(t, "constitution task=level con=17 hit-die=10 monstrous classes=2").shows("At best", "6 hp")
}

func TestPoisonChances(t *testing.T) {
	ask(t, "poison poison=class-f").shows("Dies", "13/20")
	ask(t, "poison poison=class-f con=18").shows("Dies", "11/20")
	ask(t, "poison poison=class-j max-hp=20").shows("Dies", 1)
	ask(t, "poison poison=class-j max-hp=20 method=injected").shows("Dies", "13/20")
	ask(t, "poison poison=class-p save=failed", 2, 3).says("After 2 h: The character is debilitated for 3 days")
	ask(t, "poison poison=toxin-deadly dispelled").shows("On a failed save", "6d6+10 damage")
	ask(t, "poison poison=toxin-deadly max-hp=96 action-points=1").shows("Dies", 0)
	// A failed save, on 7 in 20, and then a 6.
	ask(t, "poison poison=toxin-median max-hp=6").shows("Dies", "7/120")
	// The third round's 3 damage kills, unless one of two rolls has ended it.
	ask(t, "poison poison=basic-weak max-hp=8").shows("Dead within 10 rounds", "25/36")
	ask(t, "poison poison=basic-weak max-hp=8 ancestry=duergar").shows("Dead within 10 rounds", "1/4")
	ask(t, "poison poison=basic-weak max-hp=8 ancestry=dwarf").shows("Dead within 10 rounds", "1/4")
	ask(t, "poison poison=toxin-deadly save=passed", 5).says("After 1 h: The character takes 10 damage")
	ask(t, "poison poison=type-a rounds=3").shows("Over within 3 rounds", "1/8")
}

func TestStatusChances(t *testing.T) {
	ask(t, "status effect=ignite target=5").shows("Takes hold", "1/3").shows("Resists, each time", "1/3").shows("Spoils belongings, each roll", "1/36")
	ask(t, "status effect=silence rounds=6").shows("Over within 6 rounds", "1/2")
	ask(t, "status effect=drain max-hp=6").shows("Dead within 10 rounds", "1/12")
}

func TestStunnedIsNotTheOnHitStun(t *testing.T) {
	ask(t, "condition condition=stunned").says("+4 to foes' attacks")
	ask(t, "status effect=stun rounds=1").says("−d6 to defence").shows("Over within 1 round", "3/4")
	ask(t, "condition condition=deaf").shows("A spoken spell fails", "1/5")
}

func TestDiseaseChances(t *testing.T) {
	ask(t, "disease").shows("Dies of it, once ill", "15625/46656") // (5/6)⁶
	ask(t, "disease task=course treated exhaustion=4", 5, 5).shows("Dies of it, once ill", "1/9").says("dies")
	ask(t, "disease disease=tainted-blood", 2, 2, 2, 2, 2, 2).says("After 6 min")
	ask(t, "disease disease=miasma task=expose rounds=2").shows("Catches it", "3/4")
	ask(t, "disease disease=miasma task=expose masked").shows("Catches it", 0)
}

func TestCurses(t *testing.T) {
	ask(t, "curse").shows("An even chance becomes", "1/4")
	ask(t, "curse curse=vampirism task=moon blood").says("rises as a vampire")
	ask(t, "curse curse=lycanthropy task=moon").says("a beast")
}

func TestDrainedLevelsAndExperience(t *testing.T) {
	ask(t, "drain level=5 max-hp=30 con=16 xp-low=8000 xp-high=16000", 3).shows("Level after", 4).shows("Experience", "12000 xp").says("loses 5 hp")
	ask(t, "drain level=0").shows("Dies", 1).says("2d4 days")
}

func TestFitsOfInsanity(t *testing.T) {
	ask(t, "insanity wis=12 help-rounds=3", 16, 3, 1).shows("Keeps their head", "3/4").shows("A fit lasts", "30 min to 1 h").says("runs")
	ask(t, "insanity task=inflict lasts=6turns").says("confused")
}

func TestHoursAwake(t *testing.T) {
	ask(t, "sleep con=12 hours=72").shows("Awake without penalty", "60 hours").shows("Under graded healing", "−4, or −20%").
		shows("Awake at the most", "96 hours").shows("Under hourly healing", "1 exhaustion")
}

func TestForagingChances(t *testing.T) {
	// DC 12, less 2 and 1. Faces 1 to 4 fail by five, and a third of those are bad.
	ask(t, "forage terrain=grassland wis=14 nature=1", 9, 7, 5, 4).shows("Finds food and water", "3/5").
		shows("Finds something poisonous", "1/15").says("7 lb of food and 5 pints").says("4 hours")
	ask(t, "forage careful").shows("Takes", "nothing")
}

func TestDowntime(t *testing.T) {
	ask(t, "downtime task=work").shows("The skill improves", "1/6")
	ask(t, "downtime task=craft complexity=elementary score=3").shows("The skill improves", 0)
	ask(t, "downtime task=craft complexity=complex").shows("It comes out well", 0)
	ask(t, "downtime task=train score=10").says("no teacher")
	ask(t, "downtime task=living living=wealthy days=3").shows("Cost", "15 coins")
	ask(t, "downtime task=mana burn=7 cha=14").shows("Gone after", "3 hours")
}
