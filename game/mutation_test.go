package game_test

import (
	"fmt"
	"slices"
	"testing"

	"altair/data"
)

// mutation takes one part out of a fixture's own copy of the rules.
type mutation func(*data.Rules)

func (g *fixture) mutated(mutations []mutation) *fixture {
	for _, mutate := range mutations {
		mutate(g.Rules)
	}
	return g
}

// mutationsOf has a mutation for each trigger and weapon change of a perk, and for its bonus and its scale.
func mutationsOf(id int) map[string]mutation {
	perk, all := &data.BuiltIn().Perks[id], map[string]mutation{}
	for i := range perk.Triggers {
		all[fmt.Sprintf("triggers[%d]", i+1)] = func(r *data.Rules) { r.Perks[id].Triggers = slices.Delete(r.Perks[id].Triggers, i, i+1) }
	}
	for i := range perk.Changes {
		all[fmt.Sprintf("changes[%d]", i+1)] = func(r *data.Rules) { r.Perks[id].Changes = slices.Delete(r.Perks[id].Changes, i, i+1) }
	}
	if perk.Bonus != (data.Stats{}) {
		all["bonus"] = func(r *data.Rules) { r.Perks[id].Bonus = data.Stats{} }
	}
	if perk.Scale != (data.Stats{}) {
		all["scale"] = func(r *data.Rules) { r.Perks[id].Scale = data.Stats{} }
	}
	return all
}

func TestEachPerksTestFailsIfAnyPartOfItIsTakenOut(t *testing.T) {
	failures := map[data.PerkKind]func(*testing.T, string, ...mutation) []string{
		data.Talent: talentFailures, data.Relic: relicFailures, data.ClassCard: classCardFailures,
	}
	for id, perk := range data.BuiltIn().Perks {
		if perk.Kind == data.Mastery {
			continue
		}
		for part, mutate := range mutationsOf(id) {
			t.Run(perk.Key+"/"+part, func(t *testing.T) {
				t.Parallel()
				if len(failures[perk.Kind](t, perk.Key, mutate)) == 0 {
					t.Error("no case notices that it is gone")
				}
			})
		}
	}
}

func TestEachReactionsTestFailsIfItsEffectIsTakenOut(t *testing.T) {
	for id, reaction := range data.BuiltIn().Reactions {
		r, sign := newReactionRun(t), reactionSigns[reaction.Key]
		r.Rules.Reactions[id].Do = data.Effect{}
		r.combine(0, sign.elements)
		r.send()
		expect(t, reaction.Key+" shows without its effect", sign.shows(r), false)
	}
}

func report(t *testing.T, failures []string) {
	t.Helper()
	for _, failure := range failures {
		t.Error(failure)
	}
}
