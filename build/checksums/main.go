// Command checksums has bots play a stretch of every game type, and prints where each one ends.
// Every processor must print the same. It links only the rules, so it is quick to build for another.
package main

import (
	"fmt"
	"log"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
)

const partySize = 4

// A stretch is a part of one run.
type stretch struct {
	mode       string
	firstClass data.ClassID // the party takes the classes from this one on
	from, to   fixed.Ticks
}

func main() {
	rules := data.BuiltIn()
	stretches := []stretch{
		{"survival", 0, 0, 20 * fixed.Minute},
		{"survival", partySize, 14*fixed.Minute + 50*fixed.Second, 16 * fixed.Minute}, // Malachar
		{"survival", partySize, 19*fixed.Minute + 50*fixed.Second, 21 * fixed.Minute}, // Terminus, and overtime
		{"horde", 0, 17 * fixed.Minute, 17*fixed.Minute + 15*fixed.Second},
	}
	for _, mode := range rules.Modes {
		if mode.IsContest() {
			stretches = append(stretches, stretch{mode: mode.Key, to: fixed.Minute})
		}
	}
	for _, s := range stretches {
		w, err := s.play(rules)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s from %v to %v: %v\n", s.mode, s.from, w.Run.Clock, w.Checksum())
	}
}

func (s stretch) play(rules *data.Rules) (*world.World, error) {
	mode, err := rules.FindMode(s.mode)
	if err != nil {
		return nil, err
	}
	settings := world.DefaultSettings(rules, mode)
	settings.Seed, settings.StartAt = 1, s.from
	settings.Invulnerable = s.from > 0 // so that a late party sees its stretch out
	party := make([]bot.Entrant, partySize)
	for seat := range party {
		party[seat].Class = s.firstClass + data.ClassID(seat)
	}
	match, err := bot.NewMatch(rules, settings, party...)
	if err != nil {
		return nil, err
	}
	for match.World.InRun() && match.World.Run.Clock < s.to {
		match.Step()
	}
	return match.World, nil
}
