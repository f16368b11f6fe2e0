package care

import (
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/party"
)

// Spend takes coins from the purse, or all that it has.
func (c *Care) Spend(coins unit.Number) { c.pay(coins.Min(c.State.Stock.Coins)) }

// Gain adds to the party's stock.
func (c *Care) Gain(more party.Stock) { c.State.Stock = c.State.Stock.Plus(more) }
