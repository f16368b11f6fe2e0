package event

// The kinds of event that the party's own rules make. Who is the member or
// mount, and any of them may have Rolls.
const (
	Told       Kind = "told"      // Text of a scripted event, or What the GM ordered
	Hurt       Kind = "hurt"      // Amount, Cause; HP and Score are the hit points now and in full
	Suffered   Kind = "suffered"  // a round of an affliction: as Hurt
	Died       Kind = "died"      // Cause; Amount if by damage
	Withstood  Kind = "withstood" // a save or check against What passed
	Checked    Kind = "checked"   // a routine roll for What that changed nothing
	Afflicted  Kind = "afflicted" // What poison, disease or curse
	Stricken   Kind = "stricken"  // What they now are, for a Span
	Relieved   Kind = "relieved"  // of What; Amount is the damage that it did
	Cured      Kind = "cured"     // of What, or Weakened to What; with no What, there was nothing to cure
	Exhausted  Kind = "exhausted" // Cause; Amount is the level now
	Refreshed  Kind = "refreshed" // What is better
	Healed     Kind = "healed"    // Amount, Cause, Sum; HP and Score as for Hurt
	Mended     Kind = "mended"    // an hour's healing: as Healed
	Unhealed   Kind = "unhealed"  // Cause
	Treated    Kind = "treated"   // What was done, and the carer's Name
	Gashed     Kind = "gashed"    // a grievous wound: Amount is the days of rest needed
	Drained    Kind = "drained"   // Score is the level left; Amount of full hit points lost; HP, if that took some
	Sapped     Kind = "sapped"    // Amount of What; HP as for Drained
	Leeched    Kind = "leeched"   // the attacker gains Amount
	Spoiled    Kind = "spoiled"   // What gear
	Raised     Kind = "raised"    // Cause is the price; HP and Score as for Hurt
	Unraised   Kind = "unraised"  // Cause
	Risen      Kind = "risen"     // as What
	Changed    Kind = "changed"   // by the full moon, under What curse
	Raved      Kind = "raved"     // Text of what they do
	Wakeful    Kind = "wakeful"   // Amount is the hours awake; Score is the penalty
	Ate        Kind = "ate"       // the Stock that is left
	Deprived   Kind = "deprived"  // of What; Amount is the days in a row
	RunningLow Kind = "low"       // What; Amount is the days left
	Stocked    Kind = "stocked"   // What became of some Stock
	Refilled   Kind = "refilled"  // Amount of water
	Hunted     Kind = "hunted"    // Amount is the hours that it takes
	Foraged    Kind = "foraged"   // the Stock that was found, or What
	Swam       Kind = "swam"      // the Span that it took; Cause if they did not get there
	WashedUp   Kind = "washed-up" // on wreckage
	Climbed    Kind = "climbed"   // the Span that it took; Sum is the leader's chance
	Baulked    Kind = "baulked"   // at a cliff; Sum is the chance
	Lodged     Kind = "lodged"    // What living, Amount; Cause if they could not pay
	Worked     Kind = "worked"    // Text of its quality, Amount
	Crafted    Kind = "crafted"   // Text of the item; Cause is how it went
	Learnt     Kind = "learnt"    // What skill; Amount is its score, Stock its price
	Idled      Kind = "idled"     // Cause
	Dared      Kind = "dared"     // an action point is spent to What end, or with none given; Amount is those left
	Blooded    Kind = "blooded"   // the cursed drank blood
)
