package bot

import (
	"fmt"
	"strings"

	"altair/data/fixed"
)

// Skill is how well a bot plays. The game's own bots are experts, and the other skills are for measuring balance.
type Skill uint8

const (
	Expert Skill = iota
	Novice       // a beginner on a keyboard
	Circle       // walks in a circle, whatever happens
)

// traits are the parameters that tell one skill from another.
type traits struct {
	name          string
	reactionDelay fixed.Ticks // from a decision to the controls; at most maxReactionDelay
	directions    int32       // how many it can walk in; a divisor of directionCount
	aims          bool        // otherwise it leaves auto weapons to automatic aim, and fires aimed ones the way that it faces
	findsGaps     bool        // it heads for the thinnest part of the horde, and does not just avoid the nearest enemies
	picksTargets  bool        // it goes after phylacteries, bosses, casters and props, and not just the nearest enemy
	plansBuild    bool        // otherwise it takes cards at random
	dashInterval  fixed.Ticks // if not 0, it thinks of the dash for only one second in this much time
	blindLap      fixed.Ticks // if not 0, it ignores the world and walks one lap in this much game time
}

const (
	expertReactionDelay = fixed.Second / 5
	maxReactionDelay    = fixed.Second * 45 / 100
)

var skills = [...]traits{
	Expert: {
		name: "expert", reactionDelay: expertReactionDelay, directions: directionCount,
		aims: true, findsGaps: true, picksTargets: true, plansBuild: true,
	},
	Novice: {name: "novice", reactionDelay: maxReactionDelay, directions: 8, dashInterval: 10 * fixed.Second},
	Circle: {name: "circle", reactionDelay: expertReactionDelay, plansBuild: true, blindLap: 30 * fixed.Second},
}

func (s Skill) String() string { return skills[s].name }

// UnmarshalText reads a skill's name.
func (s *Skill) UnmarshalText(text []byte) error {
	var names []string
	for i := range skills {
		if skills[i].name == string(text) {
			*s = Skill(i)
			return nil
		}
		names = append(names, skills[i].name)
	}
	return fmt.Errorf("there is no skill %q: choose from %s", text, strings.Join(names, ", "))
}
