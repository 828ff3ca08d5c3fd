package bench

import (
	"context"
	"fmt"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/bot"
	"altair/game/world"
)

// MaxEnemies leaves the world room for the dying.
const MaxEnemies = world.MaxEnemies * 3 / 4

const (
	partySize = 4
	// startTime is late, yet early enough to be done before the finale freezes the horde.
	startTime = 18 * fixed.Minute
	// warmUpDuration lets the horde walk in from beyond the view.
	warmUpDuration = 20 * fixed.Second
)

// scene is a practice run whose horde is held at one size.
type scene struct {
	*bot.Simulation
	enemies   int32
	predicted *world.World
}

func newScene(ctx context.Context, enemies int32, classes []data.ClassID) (*scene, error) {
	rules, err := data.Load([]data.File{
		// With its own cap, the director would let a small horde grow and thin a large one.
		{Name: "multiplayer/scaling.toml", Text: fmt.Sprintf("max_enemies = [%[1]d, %[1]d, %[1]d, %[1]d]", enemies)},
		// A Necromancer's skeletons are held at their limit too.
		{Name: "abilities.toml", Text: "[raise-dead]\nshare = 1\nhp = 100000\nduration = 120"},
	})
	if err != nil {
		return nil, err
	}
	survival, err := rules.FindMode("survival")
	if err != nil {
		return nil, err
	}
	settings := world.DefaultSettings(rules, survival)
	settings.Seed, settings.StartAt, settings.Invulnerable = 1, startTime, true
	party := make([]bot.Player, partySize)
	for seat := range party {
		party[seat].Class = classes[seat%len(classes)]
	}
	match, err := bot.NewSimulation(rules, settings, party...)
	if err != nil {
		return nil, err
	}
	s := &scene{Simulation: match, enemies: enemies, predicted: match.World.Clone()}
	for s.World.Tick < warmUpDuration && ctx.Err() == nil {
		game.Step(s.World, s.nextFrame())
	}
	return s, ctx.Err()
}

// nextFrame refills the horde, and asks the bots what they do.
func (s *scene) nextFrame() *world.Frame {
	s.FillHorde(s.enemies)
	return s.NextFrame()
}

func (s *scene) countMinions() (count int) {
	for i := range s.World.Shots {
		if s.World.Rules.AutoWeapons[s.World.Shots[i].Weapon].Behaviour == data.Raise {
			count++
		}
	}
	return count
}
