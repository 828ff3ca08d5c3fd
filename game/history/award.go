package history

import (
	"cmp"
	"slices"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

var english = message.NewPrinter(language.English)

// Award is a title that one player has earned in a night, and the story of it.
type Award struct {
	Icon, Title, Story string
	Winner             Line
}

// honour is how an award is won: by the one highest score, if that is high enough to tell of.
type honour struct {
	icon, title string
	least       int64
	margin      int64 // a lead of no more than this is a tie
	alone       bool  // it needs no rival
	score       func(*Total) int64
	story       func(winner *Total, all []Total) string // all is in the order of the score
}

// rescueWorth is the healing, in HP, that a Guardian's rescue counts for.
const rescueWorth = 100

var honours = []honour{
	{
		icon: "award-guardian", title: "Guardian", least: rescueWorth,
		score: func(t *Total) int64 { return t.Rescues*rescueWorth + t.Healing },
		story: func(t *Total, _ []Total) string {
			if t.Rescues == 0 {
				return english.Sprintf("Kept the party standing with %d HP of healing.", t.Healing)
			}
			return english.Sprintf("Pulled a friend off the ground %s, and healed %d HP.", times(t.Rescues), t.Healing)
		},
	},
	{
		icon: "award-damage", title: "Wrecker", least: 1000, score: damage,
		story: func(t *Total, all []Total) string {
			return english.Sprintf("Dealt the most damage: %d, or %d%% of it all.", t.Damage, percent(t, all, damage))
		},
	},
	{
		icon: "award-closest-call", title: "Closest Call", least: 800, alone: true,
		score: func(t *Total) int64 { return int64(t.Escape) },
		story: func(t *Total, _ []Total) string {
			return english.Sprintf("Was down to %d%% HP in run %d, and walked away.", max((1000-t.Escape)/10, 1), t.EscapeIn)
		},
	},
	{
		icon: "award-most-downed", title: "Grave Tester", least: 2,
		score: func(t *Total) int64 { return t.Downs },
		story: func(t *Total, _ []Total) string {
			return "Went down " + times(t.Downs) + ". Somebody has to check the ground."
		},
	},
	{
		icon: "survival", title: "Die-hard", least: 5 * 60, margin: 60,
		score: func(t *Total) int64 { return t.Alive },
		story: func(t *Total, all []Total) string {
			return "Stayed standing for " + Clock(int32(t.Alive-all[1].Alive)) + " longer than anyone else."
		},
	},
	{
		icon: "award-coins", title: "Magpie", least: 50, score: coins,
		story: func(t *Total, all []Total) string {
			return english.Sprintf("Went home with %d coins, %d%% of the night's haul.", t.Coins, percent(t, all, coins))
		},
	},
}

func damage(t *Total) int64 { return t.Damage }

func coins(t *Total) int64 { return t.Coins }

// Awards is those that were deserved. A tie earns nothing, and neither does a bot.
func (n *Night) Awards() (awards []Award) {
	people := slices.DeleteFunc(n.Totals(), func(t Total) bool { return t.Latest.Bot })
	for _, h := range slices.Concat(honours, contestHonours) {
		if ranked := h.ranking(people); h.deserved(ranked) {
			awards = append(awards, Award{Icon: h.icon, Title: h.title, Story: h.story(&ranked[0], ranked), Winner: ranked[0].Latest})
		}
	}
	return awards
}

func (h *honour) ranking(people []Total) []Total {
	return slices.SortedStableFunc(slices.Values(people), func(a, b Total) int { return cmp.Compare(h.score(&b), h.score(&a)) })
}

func (h *honour) deserved(ranked []Total) bool {
	if len(ranked) == 0 || h.score(&ranked[0]) < h.least {
		return false
	}
	if len(ranked) == 1 {
		return h.alone
	}
	return h.score(&ranked[0])-h.score(&ranked[1]) > h.margin
}

func percent(t *Total, all []Total, score func(*Total) int64) int64 {
	var sum int64
	for i := range all {
		sum += score(&all[i])
	}
	return 100 * score(t) / max(sum, 1)
}

func times(count int64) string {
	switch count {
	case 1:
		return "once"
	case 2:
		return "twice"
	}
	return english.Sprintf("%d times", count)
}
