// Command determinism has bots play part of every game type, and prints the final checksum of each. The output must be
// the same on every processor, and for every build with the same link.Protocol. It links only the rules, so it is quick
// to cross-compile.
package main

import (
	"fmt"
	"io"
	"log"
	"os"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/bot"
	"altair/game/world"
)

const (
	partySize     = 4
	churnInterval = 4 * fixed.Second
)

// A segment is a part of one run.
type segment struct {
	mode       string
	stage      string       // the game type's own map if empty
	firstClass data.ClassID // the party takes the classes from this one on
	from, to   fixed.Ticks
	churn      bool // players fall silent, leave and come back
}

func main() {
	if err := printChecksums(os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func printChecksums(out io.Writer) error {
	rules := data.BuiltIn()
	segments := []segment{
		{mode: "survival", to: 20 * fixed.Minute},
		{mode: "survival", firstClass: partySize, from: 14*fixed.Minute + 50*fixed.Second, to: 16 * fixed.Minute},     // Malachar
		{mode: "survival", firstClass: 2 * partySize, from: 19*fixed.Minute + 50*fixed.Second, to: 21 * fixed.Minute}, // Terminus, and overtime
		{mode: "survival", to: 5 * fixed.Minute, churn: true},
		{mode: "horde", from: 17 * fixed.Minute, to: 17*fixed.Minute + 15*fixed.Second},
	}
	for _, id := range rules.Stages()[1:] { // its terrain rule, a late horde, and its last boss
		segments = append(segments, segment{mode: "survival", stage: rules.Maps[id].Key, from: 19 * fixed.Minute, to: 20*fixed.Minute + 20*fixed.Second})
	}
	for _, mode := range rules.Modes {
		if mode.KeepsScore() {
			segments = append(segments, segment{mode: mode.Key, to: fixed.Minute})
		}
	}
	for _, s := range segments {
		w, err := s.play(rules)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%s from %v to %v on %s: %v\n", s.mode, s.from, w.Run.Clock, w.Stage().Key, w.Checksum())
	}
	return nil
}

func (s segment) play(rules *data.Rules) (*world.World, error) {
	mode, err := rules.FindMode(s.mode)
	if err != nil {
		return nil, err
	}
	settings := world.DefaultSettings(rules, mode)
	if s.stage != "" {
		if settings.Map, err = rules.FindMap(s.stage); err != nil {
			return nil, err
		}
	}
	settings.Seed, settings.StartAt = 1, s.from
	settings.Invulnerable = s.from > 0 // so that a party that starts late survives the segment
	party := make([]bot.Player, partySize)
	for seat := range party {
		party[seat].Class = s.firstClass + data.ClassID(seat)
	}
	match, err := bot.NewSimulation(rules, settings, party...)
	if err != nil {
		return nil, err
	}
	for match.World.InRun() && match.World.Run.Clock < s.to {
		frame := match.NextFrame()
		if s.churn && match.World.Tick.IsMultipleOf(churnInterval) {
			frame.Commands = append(frame.Commands, nextChurnCommand(match.World))
		}
		game.Step(match.World, frame)
	}
	return match.World, nil
}

// nextChurnCommand cycles every seat but the first through the host commands.
func nextChurnCommand(w *world.World) world.Command {
	commands := []world.Command{
		{Kind: world.SetSilent, Value: 1},
		{Kind: world.SetSilent},
		{Kind: world.TakeOver, Value: 1},
		{Kind: world.Leave, Value: uint8(world.TimedOut)},
		{Kind: world.Join},
		{Kind: world.Leave, Value: uint8(world.Quit)},
		{Kind: world.Join},
	}
	turn := int(w.Tick / churnInterval)
	command := commands[turn%len(commands)]
	command.Seat = world.SeatID(1 + turn/len(commands)%(partySize-1))
	command.Player, command.Machine = w.Seats[command.Seat].Player, w.Seats[command.Seat].Machine
	return command
}
