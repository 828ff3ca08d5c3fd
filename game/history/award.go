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
	Icon, Title, Description string
	Winner                   PlayerResult
}

// awardRule is how an award is won: by the one highest score, if that is high enough to tell of.
type awardRule struct {
	icon, title string
	minScore    int64
	tieMargin   int64 // a lead of no more than this is a tie
	allowsSolo  bool  // it needs no rival
	score       func(*Total) int64
	describe    func(winner *Total, all []Total) string // all is in the order of the score
}

// rescueHealingValue is the healing, in HP, that a Guardian's rescue counts for.
const rescueHealingValue = 100

var survivalAwards = []awardRule{
	{
		icon: "award-guardian", title: "Guardian", minScore: rescueHealingValue,
		score: func(t *Total) int64 { return t.Rescues*rescueHealingValue + t.Healing },
		describe: func(t *Total, _ []Total) string {
			if t.Rescues == 0 {
				return english.Sprintf("Kept the party standing with %d HP of healing.", t.Healing)
			}
			return english.Sprintf("Pulled a friend off the ground %s, and healed %d HP.", formatTimes(t.Rescues), t.Healing)
		},
	},
	{
		icon: "award-damage", title: "Wrecker", minScore: 1000, score: damageScore,
		describe: func(t *Total, all []Total) string {
			return english.Sprintf("Dealt the most damage: %d, or %d%% of it all.", t.Damage, percentOfTotal(t, all, damageScore))
		},
	},
	{
		icon: "award-closest-call", title: "Closest Call", minScore: 800, allowsSolo: true,
		score: func(t *Total) int64 { return int64(t.ClosestCall) },
		describe: func(t *Total, _ []Total) string {
			return english.Sprintf("Was down to %d%% HP in run %d, and walked away.", max((1000-t.ClosestCall)/10, 1), t.ClosestCallRun)
		},
	},
	{
		icon: "award-most-downed", title: "Grave Tester", minScore: 2,
		score: func(t *Total) int64 { return t.Downs },
		describe: func(t *Total, _ []Total) string {
			return "Went down " + formatTimes(t.Downs) + ". Somebody has to check the ground."
		},
	},
	{
		icon: "survival", title: "Die-hard", minScore: 5 * 60, tieMargin: 60,
		score: func(t *Total) int64 { return t.AliveSeconds },
		describe: func(t *Total, all []Total) string {
			return "Stayed standing for " + FormatClock(int32(t.AliveSeconds-all[1].AliveSeconds)) + " longer than anyone else."
		},
	},
	{
		icon: "award-coins", title: "Magpie", minScore: 50, score: coinScore,
		describe: func(t *Total, all []Total) string {
			return english.Sprintf("Went home with %d coins, %d%% of the night's haul.", t.Coins, percentOfTotal(t, all, coinScore))
		},
	},
}

func damageScore(t *Total) int64 { return t.Damage }

func coinScore(t *Total) int64 { return t.Coins }

// Awards is those that were deserved. A tie earns nothing, and neither does a bot.
func (n *Night) Awards() (awards []Award) {
	humans := slices.DeleteFunc(n.Totals(), func(t Total) bool { return t.Latest.Bot })
	for _, rule := range slices.Concat(survivalAwards, matchAwards) {
		if ranked := rule.rankPlayers(humans); rule.hasWinner(ranked) {
			awards = append(awards, Award{Icon: rule.icon, Title: rule.title, Description: rule.describe(&ranked[0], ranked), Winner: ranked[0].Latest})
		}
	}
	return awards
}

func (rule *awardRule) rankPlayers(humans []Total) []Total {
	return slices.SortedStableFunc(slices.Values(humans), func(a, b Total) int { return cmp.Compare(rule.score(&b), rule.score(&a)) })
}

func (rule *awardRule) hasWinner(ranked []Total) bool {
	if len(ranked) == 0 || rule.score(&ranked[0]) < rule.minScore {
		return false
	}
	if len(ranked) == 1 {
		return rule.allowsSolo
	}
	return rule.score(&ranked[0])-rule.score(&ranked[1]) > rule.tieMargin
}

func percentOfTotal(t *Total, all []Total, score func(*Total) int64) int64 {
	var sum int64
	for i := range all {
		sum += score(&all[i])
	}
	return 100 * score(t) / max(sum, 1)
}

func formatTimes(count int64) string {
	switch count {
	case 1:
		return "once"
	case 2:
		return "twice"
	}
	return english.Sprintf("%d times", count)
}
