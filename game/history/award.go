package history

import (
	"cmp"
	"slices"

	"altair/data/msg"
)

// Award is a title that one player earned over a night.
type Award struct {
	Icon        string
	Title       msg.ID
	Description msg.Message
	Winner      PlayerResult
	// Scope names the runs that it counts, if the night had others too. Its figure may then be less than the winner's total.
	Scope msg.ID
}

// awardRule gives an award to the player with the highest score.
type awardRule struct {
	icon       string
	title      msg.ID
	scope      msg.ID // empty if it counts every run, or what only matches have
	minScore   int64
	tieMargin  int64 // a lead of no more than this is a tie
	allowsSolo bool  // it can be won with no other player
	score      func(*Total) int64
	describe   func(*leader) msg.Message
}

// leader is the player with the highest score for an award.
type leader struct {
	*Total
	score     int64
	margin    int64 // over the runner-up
	percent   int64 // of all the players' scores
	localName string
}

const inSurvival, inMatches msg.ID = "award.in_survival", "award.in_matches"

// rescueHealingValue is how many HP of healing a rescue is worth towards the Guardian award.
const rescueHealingValue = 100

var awardRules = []awardRule{
	{
		icon: "award-guardian", title: "award.guardian", scope: inSurvival, minScore: rescueHealingValue,
		score: func(t *Total) int64 { return t.Rescues*rescueHealingValue + t.Healing },
		describe: func(l *leader) msg.Message {
			if l.Rescues == 0 {
				return msg.New("award.guardian_healed", l.Healing)
			}
			return msg.New("award.guardian_rescued", l.Rescues, l.Healing)
		},
	}, {
		icon: "award-damage", title: "award.wrecker", scope: inSurvival, minScore: 1000,
		score:    func(t *Total) int64 { return t.Damage },
		describe: func(l *leader) msg.Message { return msg.New("award.wrecker_text", l.score, l.percent) },
	}, {
		icon: "award-closest-call", title: "award.closest_call", minScore: 800, allowsSolo: true,
		score: func(t *Total) int64 { return int64(t.ClosestCall) },
		describe: func(l *leader) msg.Message {
			return msg.New("award.closest_call_text", max((1000-l.score)/10, 1), l.ClosestCallRun)
		},
	}, {
		icon: "award-most-downed", title: "award.grave_tester", scope: inSurvival, minScore: 2,
		score:    func(t *Total) int64 { return t.Downs },
		describe: func(l *leader) msg.Message { return msg.New("award.grave_tester_text", l.score) },
	}, {
		icon: "survival", title: "award.die_hard", scope: inSurvival, minScore: 5 * 60, tieMargin: 60,
		score:    func(t *Total) int64 { return t.AliveSeconds },
		describe: func(l *leader) msg.Message { return msg.New("award.die_hard_text", FormatClock(int32(l.margin))) },
	}, {
		icon: "award-coins", title: "award.magpie", minScore: 50,
		score:    func(t *Total) int64 { return t.Coins },
		describe: func(l *leader) msg.Message { return msg.New("award.magpie_text", l.score, l.percent) },
	}, { // The rest are won in matches. Nemesis and Target are relative to the local player.
		icon: "award-nemesis", title: "award.nemesis", minScore: 3,
		score:    func(t *Total) int64 { return t.Matches.KillsOfLocal },
		describe: func(l *leader) msg.Message { return msg.New("award.nemesis_text", l.score, l.localName) },
	}, {
		icon: "award-target", title: "award.target", minScore: 3,
		score:    func(t *Total) int64 { return t.Matches.DeathsByLocal },
		describe: func(l *leader) msg.Message { return msg.New("award.target_text", l.score, l.localName) },
	}, {
		icon: "award-turncoat", title: "award.turncoat", minScore: 2,
		score:    func(t *Total) int64 { return t.Matches.Betrayals },
		describe: func(l *leader) msg.Message { return msg.New("award.turncoat_text", l.score) },
	}, {
		icon: "award-medic", title: "award.medic", scope: inMatches, minScore: 50,
		score:    func(t *Total) int64 { return t.Matches.Healing },
		describe: func(l *leader) msg.Message { return msg.New("award.medic_text", l.score) },
	},
}

// Awards lists the awards that were earned. A tie earns nothing, and neither does a bot.
func (n *Night) Awards() (awards []Award) {
	humans := slices.DeleteFunc(n.Totals(), func(t Total) bool { return t.Latest.Bot })
	if len(humans) == 0 {
		return nil
	}
	isMixed := n.BestRun() != nil && slices.ContainsFunc(n.Runs, func(r Run) bool { return r.Kind != Survival })
	for _, rule := range awardRules {
		l := rule.findLeader(humans)
		if l.score >= rule.minScore && l.margin > rule.tieMargin && (len(humans) > 1 || rule.allowsSolo) {
			l.localName = n.LocalName()
			award := Award{Icon: rule.icon, Title: rule.title, Description: rule.describe(&l), Winner: l.Latest}
			if isMixed {
				award.Scope = rule.scope
			}
			awards = append(awards, award)
		}
	}
	return awards
}

// findLeader needs at least one player.
func (rule *awardRule) findLeader(players []Total) leader {
	ranked := slices.SortedFunc(slices.Values(players), func(a, b Total) int { return cmp.Compare(rule.score(&b), rule.score(&a)) })
	var sum, second int64
	for i := range ranked {
		sum += rule.score(&ranked[i])
	}
	if len(ranked) > 1 {
		second = rule.score(&ranked[1])
	}
	best := rule.score(&ranked[0])
	return leader{Total: &ranked[0], score: best, margin: best - second, percent: 100 * best / max(sum, 1)}
}
