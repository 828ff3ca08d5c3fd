package history

import "slices"

// contestHonours are won in the game types other than Survival. Nemesis and Target are those of the
// player whose night it is.
var contestHonours = []honour{
	{
		icon: "award-nemesis", title: "Nemesis", least: 3,
		score: func(t *Total) int64 { return t.Contests.SlewOwn },
		story: func(t *Total, all []Total) string {
			return "Killed " + ownName(all) + " most often: " + times(t.Contests.SlewOwn) + "."
		},
	},
	{
		icon: "award-target", title: "Target", least: 3,
		score: func(t *Total) int64 { return t.Contests.SlainByOwn },
		story: func(t *Total, all []Total) string {
			return ownName(all) + " killed them most often: " + times(t.Contests.SlainByOwn) + "."
		},
	},
	{
		icon: "award-turncoat", title: "Turncoat", least: 2,
		score: func(t *Total) int64 { return t.Contests.Betrayals },
		story: func(t *Total, _ []Total) string {
			return "Betrayed a teammate " + times(t.Contests.Betrayals) + ". All by accident, surely."
		},
	},
	{
		icon: "award-medic", title: "Medic", least: 50,
		score: func(t *Total) int64 { return t.Contests.Healing },
		story: func(t *Total, _ []Total) string {
			return english.Sprintf("Healed teammates for %d HP in the thick of it.", t.Contests.Healing)
		},
	},
}

func ownName(all []Total) string {
	if i := slices.IndexFunc(all, func(t Total) bool { return t.Latest.Own }); i >= 0 {
		return all[i].Latest.Name
	}
	return "you"
}
