package event

// The kinds of event that exploring makes.
const (
	Idle         Kind = "idle"       // in an open-ended game, the party has nothing to do
	Searched     Kind = "searched"   // Until; Sum is the price of the ground
	Gathered     Kind = "gathered"   // the hours of a hunt: Until
	Sought       Kind = "sought"     // the roll that ends a search: Who, Rolls; Sum is their bonus
	FoundNothing Kind = "no-find"    // nothing is there, or the roll failed
	Discovered   Kind = "discovered" // What site and the Text of its name; or What road, which leads To a hex
)
