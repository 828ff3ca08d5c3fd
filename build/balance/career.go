package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/profile"
)

const (
	openingRuns                  = 3
	minCareerRuns, maxCareerRuns = 40, 80
)

func checkFirstRuns(sim *simulator) []finding {
	careers := sim.playCareers(sim.seeds, openingRuns, false)
	pay := mapSlice(careers, func(c *career) int32 { return c.payouts[0] })
	upgraded := countIf(careers, func(c *career) bool { return c.firstUpgradeRun == 1 })
	classes := mapSlice(careers, func(c *career) int { return c.firstClassRun })
	return []finding{
		{
			"A first upgrade", "after one run",
			fmt.Sprintf("in %d of %d careers; a first run pays %d to %d, median %d",
				upgraded, len(careers), slices.Min(pay), slices.Max(pay), median(pay)),
			upgraded == len(careers),
		},
		{"A first new class", "within three runs", "after run " + formatRunCounts(classes), slices.Min(classes) > 0},
	}
}

func (sim *simulator) checkShopCompletion(how string, climbs bool) []finding {
	careers := sim.playCareers(sim.careerCount, 2*maxCareerRuns, climbs)
	lengths := mapSlice(careers, func(c *career) int { return c.shopCompleteRun })
	clears := mapSlice(careers, func(c *career) int { return c.firstClearRun })
	pay := mean(slices.Concat(mapSlice(careers, func(c *career) []int32 { return c.payouts })...))
	return []finding{{
		"The whole shop, " + how, "40 to 80 runs",
		fmt.Sprintf("%s runs; %d coins a run; first clear in run %s", formatRunCounts(lengths), pay, formatRunCounts(clears)),
		slices.Min(lengths) >= minCareerRuns && slices.Max(lengths) <= maxCareerRuns,
	}}
}

func formatRunCounts(counts []int) string {
	return strings.Join(mapSlice(counts, func(count int) string {
		if count == 0 {
			return "never"
		}
		return fmt.Sprint(count)
	}), ", ")
}

// checkTiers compares means, because the median is capped by the time limit.
func checkTiers(sim *simulator) (findings []finding) {
	easierLasted, easierPay := fixed.Ticks(0), int32(0)
	for tier := range data.TierID(len(sim.rules.Tiers)) {
		p := mixedParty(1, 1)
		p.tier = tier
		runs := sim.playRuns(p)
		lasted, pay := mean(mapSlice(runs, runResult.survivalTime)), meanPayout(runs)
		findings = append(findings, finding{
			"Tier: " + sim.rules.Tiers[tier].Name, "shorter survival and more coins than the tier before",
			fmt.Sprintf("mean survival %v; %d of %d clear; %d coins a run", lasted, countIf(runs, runResult.cleared), len(runs), pay),
			tier == 0 || lasted < easierLasted && pay > easierPay,
		})
		easierLasted, easierPay = lasted, pay
	}
	return findings
}

// career is a solo bot that starts with nothing, and banks its coins and shops after each run.
type career struct {
	profile.Progress
	rules       *data.Rules
	seed        int
	climbsTiers bool // a tier up after a clear, and a tier down after a wipe
	tier        data.TierID

	payouts []int32 // of each run
	// The number of the run in which each of these first happened, or 0.
	firstUpgradeRun, firstClassRun, firstClearRun, shopCompleteRun int
}

// playCareers plays each career until it owns the whole shop, or for maxRuns.
func (sim *simulator) playCareers(count, maxRuns int, climbs bool) []*career {
	return runSeedsInParallel(count, func(seed int) *career {
		c := &career{rules: sim.rules, seed: seed, climbsTiers: climbs}
		for c.shopCompleteRun == 0 && c.Runs < maxRuns {
			c.playRun(sim)
			c.buyCheapestItems()
			c.recordMilestones()
			sim.progress.Printf("career %d, run %d: %d coins; next tier %d", seed, c.Runs, c.payouts[c.Runs-1], c.tier)
		}
		return c
	})
}

func (c *career) playRun(sim *simulator) {
	const seedsApart = 1000 // so that no two careers share a run
	settings := sim.settingsForSeed(c.seed*seedsApart + c.Runs)
	settings.Tier = c.tier
	match := must(bot.NewSimulation(c.rules, settings, bot.Player{Class: c.nextClass(), Upgrades: c.WorldUpgrades(c.rules).UpgradeLevels}))
	cleared, before := playRun(match, soloParty).cleared(), c.Coins
	c.BankEarnings(settings.Seed, match.World, 0)
	c.payouts = append(c.payouts, int32(c.Coins-before))
	if cleared && c.climbsTiers {
		c.tier = min(c.tier+1, c.Tier)
	} else if c.tier > 0 {
		c.tier--
	}
}

// nextClass cycles through the classes that the bot owns.
func (c *career) nextClass() data.ClassID {
	var owned []data.ClassID
	for class := range data.ClassID(len(c.rules.Classes)) {
		if c.OwnsClass(&c.rules.Classes[class]) {
			owned = append(owned, class)
		}
	}
	return owned[(c.seed+c.Runs)%len(owned)]
}

type shopItem struct {
	price int64
	buy   func() bool
}

func (c *career) itemsForSale() (items []shopItem) {
	for i := range c.rules.Upgrades {
		if price, sold := c.UpgradeCost(&c.rules.Upgrades[i]); sold {
			items = append(items, shopItem{price, func() bool { return c.BuyUpgrade(&c.rules.Upgrades[i]) }})
		}
	}
	for i := range c.rules.Classes {
		if class := &c.rules.Classes[i]; class.Unlock.Price > 0 && !c.OwnsClass(class) {
			items = append(items, shopItem{int64(class.Unlock.Price), func() bool { return c.BuyClass(class) }})
		}
	}
	return items
}

// buyCheapestItems keeps buying the cheapest item until the coins run out.
func (c *career) buyCheapestItems() {
	for items := c.itemsForSale(); len(items) > 0; items = c.itemsForSale() {
		if !slices.MinFunc(items, func(a, b shopItem) int { return cmp.Compare(a.price, b.price) }).buy() {
			return
		}
	}
}

func (c *career) recordMilestones() {
	record := func(first *int, happened bool) {
		if happened && *first == 0 {
			*first = c.Runs
		}
	}
	record(&c.firstUpgradeRun, len(c.Upgrades) > 0)
	record(&c.firstClassRun, len(c.Classes) > 0)
	record(&c.firstClearRun, len(c.Cleared) > 0)
	record(&c.shopCompleteRun, len(c.itemsForSale()) == 0)
}
