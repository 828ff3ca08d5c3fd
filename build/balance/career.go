package main

import (
	"cmp"
	"log"
	"slices"

	"altair/data"
	"altair/game/bot"
	"altair/game/profile"
)

// career is a lone bot that begins with nothing, banks each run and then shops.
type career struct {
	profile.Progress
	rules  *data.Rules
	seed   int
	climbs bool // a tier up after a clear, and a tier down after a wipe
	tier   data.TierID

	pay []int32 // of each run
	// These count runs, and are 0 until it has happened.
	firstUpgrade, firstClass, firstClear, wholeShop int
}

// careers plays each until it owns the whole shop, or for so many runs.
func (l *lab) careers(count, longest int, climbs bool) []*career {
	return bySeed(count, func(seed int) *career {
		c := &career{rules: l.rules, seed: seed, climbs: climbs}
		for c.wholeShop == 0 && c.Runs < longest {
			c.play(l)
			c.shop()
			c.noteFirsts()
			l.progress.Printf("career %d, run %d: %d coins; next tier %d", seed, c.Runs, c.pay[c.Runs-1], c.tier)
		}
		return c
	})
}

func (c *career) play(l *lab) {
	const seedsApart = 1000 // so that no two careers share a run
	settings := l.settings(c.seed*seedsApart + c.Runs)
	settings.Tier = c.tier
	match, err := bot.NewMatch(c.rules, settings, bot.Entrant{Class: c.nextClass(), Upgrades: c.Outfit(c.rules).Upgrades})
	if err != nil {
		log.Fatal(err)
	}
	cleared, before := play(match, alone).cleared(), c.Coins
	c.Bank(settings.Seed, match.World, 0)
	c.pay = append(c.pay, int32(c.Coins-before))
	if cleared && c.climbs {
		c.tier = min(c.tier+1, c.Tier)
	} else if c.tier > 0 {
		c.tier--
	}
}

// nextClass takes the classes that it owns in turn.
func (c *career) nextClass() data.ClassID {
	var owned []data.ClassID
	for class := range data.ClassID(len(c.rules.Classes)) {
		if c.Owns(&c.rules.Classes[class]) {
			owned = append(owned, class)
		}
	}
	return owned[(c.seed+c.Runs)%len(owned)]
}

// ware is something that the shop has left to sell.
type ware struct {
	price int64
	buy   func() bool
}

func (c *career) wares() (wares []ware) {
	for i := range c.rules.Upgrades {
		if price, sold := c.Cost(&c.rules.Upgrades[i]); sold {
			wares = append(wares, ware{price, func() bool { return c.Buy(&c.rules.Upgrades[i]) }})
		}
	}
	for i := range c.rules.Classes {
		if class := &c.rules.Classes[i]; class.Unlock.Price > 0 && !c.Owns(class) {
			wares = append(wares, ware{int64(class.Unlock.Price), func() bool { return c.BuyClass(class) }})
		}
	}
	return wares
}

// shop buys the cheapest thing for as long as it can.
func (c *career) shop() {
	for wares := c.wares(); len(wares) > 0; wares = c.wares() {
		if !slices.MinFunc(wares, func(a, b ware) int { return cmp.Compare(a.price, b.price) }).buy() {
			return
		}
	}
}

func (c *career) noteFirsts() {
	note := func(first *int, happened bool) {
		if happened && *first == 0 {
			*first = c.Runs
		}
	}
	note(&c.firstUpgrade, len(c.Upgrades) > 0)
	note(&c.firstClass, len(c.Classes) > 0)
	note(&c.firstClear, len(c.Cleared) > 0)
	note(&c.wholeShop, len(c.wares()) == 0)
}
