package game_test

import (
	"testing"

	"pgregory.net/rapid"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// Whatever is bought, sold and hired, and whenever, the save replays and no vessel comes free.
func TestAnyShoppingReplays(t *testing.T) {
	items := rapid.SampledFrom([]rules.ID{"supplies", "water", "mule", "griffon", "canoe", "barge", "wagon", "lanterns"})
	rapid.Check(t, func(t *rapid.T) {
		x := open(t, mereWith("coins = 10000", "coins = "+rapid.SampledFrom([]string{"12", "10000"}).Draw(t, "purse")))
		for range rapid.IntRange(1, 16).Draw(t, "steps") {
			x.must(x.Sync())
			item, port := items.Draw(t, "item"), column(rapid.SampledFrom([]int{1, 3, 10}).Draw(t, "port"))
			orders := []sim.Order{
				buy(item),
				{Do: sim.Sell, Item: item},
				{Do: sim.Hire, Item: item},
				{Do: sim.Hire, Item: item, To: port},
				{Do: sim.Go, Legs: []sim.Leg{{By: rapid.SampledFrom(sim.Modes()).Draw(t, "by"), To: port}}},
				{Do: sim.Happen, Event: &party.Event{Coins: unit.Whole(-1), Secret: true}},
				{Do: sim.Happen, Event: &party.Event{Who: "Mule 1", Damage: 3, Secret: true}},
			}
			move := rapid.IntRange(0, len(orders)+3).Draw(t, "move")
			switch move - len(orders) {
			case 0:
				x.play(game.NextHex)
			case 1:
				x.play(game.NextDay)
			case 2:
				x.history.Undo()
			case 3:
				x.do(sim.Order{Do: sim.Hold})
				x = x.reopen(0)
			default:
				_ = x.Give("an order", orders[move]) // many are refused
			}
			x.must(x.Sync())
			x.View()
			x.Choices(sim.Leg{}, true)
			for _, c := range x.State().Craft {
				if !c.Theirs() {
					t.Fatalf("nobody paid for %+v", c)
				}
			}
		}
		x.do(sim.Order{Do: sim.Hold})
		x.reopen(0)
	})
}
