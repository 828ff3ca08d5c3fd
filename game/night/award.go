package night

import (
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
	alone       bool // it needs no rival
	score       func(*Total) int64
	story       func(winner *Total, all []Total) string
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
		icon: "survival", title: "Die-hard", least: 5 * 60,
		score: func(t *Total) int64 { return t.Alive },
		story: func(t *Total, all []Total) string {
			others := slices.DeleteFunc(slices.Clone(all), func(other Total) bool { return other.Alive == t.Alive })
			next := slices.MaxFunc(others, func(a, b Total) int { return int(a.Alive - b.Alive) })
			return "Stayed standing for " + Clock(int32(t.Alive-next.Alive)) + " longer than anyone else."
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
	for _, h := range honours {
		if winner := h.winner(people); winner != nil {
			awards = append(awards, Award{Icon: h.icon, Title: h.title, Story: h.story(winner, people), Winner: winner.Latest})
		}
	}
	return awards
}

func (h *honour) winner(people []Total) (winner *Total) {
	if len(people) < 2 && !h.alone {
		return nil
	}
	best := h.least - 1
	for i := range people {
		if score := h.score(&people[i]); score > best {
			best, winner = score, &people[i]
		} else if score == best {
			winner = nil
		}
	}
	return winner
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
