package history

import "slices"

// matchAwards are won in the game types other than Survival. Nemesis and Target are those of the
// player whose night it is.
var matchAwards = []awardRule{
	{
		icon: "award-nemesis", title: "Nemesis", minScore: 3,
		score: func(t *Total) int64 { return t.Matches.KillsOfLocal },
		describe: func(t *Total, all []Total) string {
			return "Killed " + localPlayerName(all) + " most often: " + formatTimes(t.Matches.KillsOfLocal) + "."
		},
	},
	{
		icon: "award-target", title: "Target", minScore: 3,
		score: func(t *Total) int64 { return t.Matches.DeathsByLocal },
		describe: func(t *Total, all []Total) string {
			return localPlayerName(all) + " killed them most often: " + formatTimes(t.Matches.DeathsByLocal) + "."
		},
	},
	{
		icon: "award-turncoat", title: "Turncoat", minScore: 2,
		score: func(t *Total) int64 { return t.Matches.Betrayals },
		describe: func(t *Total, _ []Total) string {
			return "Betrayed a teammate " + formatTimes(t.Matches.Betrayals) + ". All by accident, surely."
		},
	},
	{
		icon: "award-medic", title: "Medic", minScore: 50,
		score: func(t *Total) int64 { return t.Matches.Healing },
		describe: func(t *Total, _ []Total) string {
			return english.Sprintf("Healed teammates for %d HP in the thick of it.", t.Matches.Healing)
		},
	},
}

func localPlayerName(all []Total) string {
	if i := slices.IndexFunc(all, func(t Total) bool { return t.Latest.IsLocal }); i >= 0 {
		return all[i].Latest.Name
	}
	return "you"
}
