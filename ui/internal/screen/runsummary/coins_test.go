package runsummary

import (
	"testing"

	"altair/game/profile"
)

func TestARunShowsOnlyItsOwnUnlocks(t *testing.T) {
	rules := newRun(t, 1).Rules
	progress := profile.Progress{Tier: 1, Ledger: []profile.Payment{
		{Run: "earlier", Classes: []string{"hemomancer"}},
		{Run: "this", Classes: []string{"berserker", "since-removed"}, Stages: []string{"fen", "since-removed"}, OpenedTier: true},
	}}
	if won := runUnlocks(rules, &progress, "this"); len(won) != 3 || won[0].name != "Berserker" ||
		rules.Maps[*won[1].stage].Key != "fen" || won[2].name != "Nightfall" {
		t.Errorf("%+v", won)
	}
}

func TestThereIsAGoalUntilNothingIsLeft(t *testing.T) {
	rules := newRun(t, 1).Rules
	progress := profile.Progress{UnlockProgress: profile.UnlockProgress{Kills: 1 << 20}}
	expect := func(name string) {
		t.Helper()
		if goal := nearestGoal(rules, &progress); goal == nil || goal.name != name {
			t.Errorf("the goal is %+v, not %s", goal, name)
		}
	}
	expect("Berserker")
	for i := range rules.Classes {
		progress.Classes = append(progress.Classes, rules.Classes[i].Key)
	}
	for _, id := range rules.Stages()[1:] {
		expect(rules.Maps[id].Name)
		progress.Stages = append(progress.Stages, rules.Maps[id].Key)
	}
	expect("Nightfall")
	progress.Tier, progress.Coins = 200, 1<<40
	expect(rules.Upgrades[0].Name)
	for i := range rules.Upgrades {
		for range rules.Upgrades[i].Costs {
			progress.BuyUpgrade(&rules.Upgrades[i])
		}
	}
	if goal := nearestGoal(rules, &progress); goal != nil {
		t.Errorf("%+v is left", goal)
	}
}
