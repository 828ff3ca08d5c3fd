package runsummary

import (
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/profile"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
)

const playerName = "Keen Badger"

// fillStats gives the players large but possible numbers, and names. The third keeps its name as a bot.
func fillStats(w *world.World, kills int32) {
	for id := range w.SeatsWithHero().All() {
		hero, n := &w.Heroes[id], int32(id)+1
		if id != 2 {
			w.Seats[id].Name, _ = world.NewName(playerName)
		}
		hero.Level, hero.DamageDealt = 45, int64(1000*kills+n)*int64(fixed.One)
		hero.RunStats = world.RunStats{
			Kills: kills + n, Downs: n, Rescues: 12, Score: 30, Assists: n, Betrayals: n, Healing: 100 * n, Orbs: n, AliveTicks: 20 * fixed.Minute,
			KillsBySeat: [data.MaxSeats]int32{n, 12},
		}
	}
}

// checkText draws the report with its numbers counted up.
func checkText(t *testing.T, r *Report) {
	t.Helper()
	r.openedAt = r.ctx.Canvas.Now - countUpDuration
	menutest.CheckText(t, r.ctx.Canvas, r.Draw, playerName, strings.ToUpper(playerName))
}

func TestSurvivalTextFits(t *testing.T) {
	var runs []*world.World
	for players := 1; players <= data.MaxSeats; players++ {
		w := newRun(t, players)
		fillStats(w, 23_456)
		w.RulesEdited, w.Run.StartAt, w.Run.DoubleTime, w.Run.PeakEnemies = false, 0, true, 1234
		w.Run.Tier, w.Run.Outcome = data.TierID(players%len(w.Rules.Tiers)), []world.Outcome{world.Wiped, world.Cleared, world.Victory}[players%3]
		hero := &w.Heroes[0]
		hero.Class = data.ClassID(players % len(w.Rules.Classes))
		hero.RunStats.Wisp = world.WispStats{Gems: int32(players%2) * 1234, Chills: int32(players%2) * 987}
		hero.Stats.Greed, hero.Earnings.FirstClear, hero.Earnings.Clear = 2*fixed.One, 100, 300
		runs = append(runs, w)
	}
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		for _, w := range runs {
			checkText(t, New(ctx, w, 0))
		}
	})
}

func TestEveryWeaponAndEventFits(t *testing.T) {
	w := newRun(t, 1)
	fillStats(w, 1)
	w.Run.ClearEarned = true
	w.AddTimelineEvent(world.TimelineEvent{Kind: world.TimelineDied})
	for id := range data.AutoWeaponID(len(w.Rules.AutoWeapons)) {
		w.AddTimelineEvent(world.TimelineEvent{Kind: world.TimelineEvolved, Weapon: id})
	}
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		r, c := New(ctx, w, 0), ctx.Canvas
		hero, chart := &r.world.Heroes[0], r.layOutChart()
		c.Now += countUpDuration
		for id := range w.Rules.AutoWeapons {
			slot := id % len(hero.AutoWeapons)
			hero.AutoWeapons[slot] = world.WeaponState{ID: data.AutoWeaponID(id), Level: 8, DamageDealt: 234_567 * int64(fixed.One)}
			if slot == len(hero.AutoWeapons)-1 || id == len(w.Rules.AutoWeapons)-1 {
				menutest.CheckText(t, c, func() { r.drawDamage(c, c.DrawPanel(r.layOut().damage), hero) })
			}
		}
		for r.captions.current = range r.captions.events {
			menutest.CheckText(t, c, func() { r.captions.draw(c, &chart, chart.drawLegend(c)) }, playerName)
		}
	})
}

func TestEveryUnlockAndGoalFits(t *testing.T) {
	w := newRun(t, 1)
	rules := w.Rules
	w.RulesEdited, w.Run.StartAt, w.Run.DoubleTime, w.Heroes[0].Stats.Greed = false, 0, true, 2*fixed.One
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		r, c, progress := New(ctx, w, 0), ctx.Canvas, profile.Progress{Coins: 12_345}
		c.Now += countUpDuration
		draw := func() { r.drawCoins(c, c.DrawPanel(r.layOut().coins), &r.world.Heroes[0]) }
		check := func(unlocked profile.Payment) {
			progress.Ledger, unlocked.Run = nil, "this"
			r.SetProgress(rules, &progress, "this")
			menutest.CheckText(t, c, draw)
			progress.Ledger = []profile.Payment{unlocked}
			r.SetProgress(rules, &progress, "this")
			menutest.CheckText(t, c, draw)
		}
		for _, id := range rules.Stages()[1:] {
			progress.RecordTimeOn(rules.Maps[id].Unlock.Stage.Key, 600) // so that it is the nearest goal
			check(profile.Payment{Stages: []string{rules.Maps[id].Key}})
			progress.Stages = append(progress.Stages, rules.Maps[id].Key)
		}
		for goal := nearestGoal(rules, &progress); goal.sprite != tierIcon; goal = nearestGoal(rules, &progress) {
			class := rules.Classes[slices.IndexFunc(rules.Classes, func(c data.Class) bool { return c.Name == goal.name })].Key
			check(profile.Payment{Classes: []string{class}})
			progress.Classes = append(progress.Classes, class)
		}
		for ; int(progress.Tier) < len(rules.Tiers); progress.Tier++ {
			check(profile.Payment{OpenedTier: true})
		}
	})
}

func TestMatchTextFits(t *testing.T) {
	var matches []*world.World
	for i, mode := range data.BuiltIn().Modes {
		if !mode.KeepsScore() {
			continue
		}
		for _, outcome := range []world.Outcome{world.Finished, world.Victory, world.Wiped} {
			w := newMatch(t, mode.Key, outcome)
			fillStats(w, 25)
			w.Run.Scores[0], w.Run.Winners = w.Run.ScoreLimit, world.SeatSet(outcome%2)
			w.Run.FriendlyFire = []data.FriendlyFire{data.FriendlyFireOn, data.FriendlyFireHeals}[i%2]
			matches = append(matches, w)
		}
	}
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		for _, w := range matches {
			checkText(t, New(ctx, w, 0))
		}
	})
}

func TestEveryHighlightFits(t *testing.T) {
	w := newMatch(t, "slayer", world.Finished)
	fillStats(w, 25)
	if all := findHighlights(w, w.SeatsWithHero(), 0); len(all) < 9 {
		t.Errorf("the only highlights are %v", all)
	}
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		c, tall := ctx.Canvas, canvas.Box(0, 0, highlightsWidth, canvas.Height)
		menutest.CheckText(t, c, func() { New(ctx, w, 0).drawHighlights(c, c.DrawPanel(tall)) }, playerName)
	})
}
