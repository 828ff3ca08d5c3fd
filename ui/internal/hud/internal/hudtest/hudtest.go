// Package hudtest makes the worlds that the HUD's tests look at.
package hudtest

import (
	"testing"

	"altair/data"
	"altair/game/bot"
	"altair/game/world"
)

// NewWorld is the first tick of a built-in game type, with bots as its players.
func NewWorld(t *testing.T, gameType string, players int) *world.World {
	t.Helper()
	rules := data.BuiltIn()
	mode, err := rules.FindMode(gameType)
	if err != nil {
		t.Fatal(err)
	}
	match, err := bot.NewSimulation(rules, world.DefaultSettings(rules, mode), make([]bot.Player, players)...)
	if err != nil {
		t.Fatal(err)
	}
	return match.World
}
