package event

// The kinds of event that markets make. In each, What is a row of Wares, and the
// Stock has the coins that changed hands.
const (
	Purchased Kind = "purchased" // Amount of them, or of days; Name, or those of the mounts; Stock has any supplies
	Sold      Kind = "sold"      // its Name
	Chartered Kind = "chartered" // a vessel, for an Amount of days
	Booked    Kind = "booked"    // passage on a vessel
	KeptOn    Kind = "kept-on"   // a hired vessel, for one more day; Cause is TooDear if they could not pay
	Returned  Kind = "returned"  // a hired vessel went back to its owner
	NoDeal    Kind = "no-deal"   // an order to buy, sell or hire could not be carried out: Refusal
)

// Wares is the table of all that markets sell.
const Wares Table = "ware"

// Why there is no deal, or no vessel.
const (
	AlreadyOwned ID = "already-owned"
	NoMarket     ID = "no-market"
	NoRoom       ID = "no-room"
	NotBought    ID = "not-bought"
	NotHired     ID = "not-hired"
	NotOnOffer   ID = "not-on-offer"
	NoWater      ID = "no-water"
	TooDear      ID = "too-dear"
	TooMany      ID = "too-many"
	TooSmall     ID = "too-small"
	Untracked    ID = "untracked"
	AlreadyThere ID = "already-there"
)
