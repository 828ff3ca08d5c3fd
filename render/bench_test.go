package render

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/view"
	"altair/game/world"
)

// BenchmarkSceneWith550Enemies is four players at 19:30. With no display the queue of draw calls only
// grows, so give it a count, such as -benchtime 300x.
func BenchmarkSceneWith550Enemies(b *testing.B) {
	sprites, rules := loadBuiltIn(b)
	settings := world.DefaultSettings(rules, 0)
	settings.StartAt, settings.Invulnerable = 19*fixed.Minute+20*fixed.Second, true
	match, err := bot.NewSimulation(rules, settings, bot.Player{Class: 0}, bot.Player{Class: 1}, bot.Player{Class: 2}, bot.Player{Class: 3})
	if err != nil {
		b.Fatal(err)
	}
	w, previous := match.World, match.World.Clone()
	step := func() {
		previous.CopyFrom(w)
		match.FillHorde(550)
		match.Step()
	}
	for range 10 * fixed.Second {
		step()
	}
	scene, screen := NewScene(BuiltInLooks(sprites)), ebiten.NewImage(1920, 1080)
	draw := func() {
		scene.Draw(screen, &view.View{World: w, Previous: previous, Confirmed: w, Events: w.Events}, Focus{Own: 1}, time.Second/60)
	}
	draw() // the first frame paints the ground
	for b.Loop() {
		b.StopTimer()
		step()
		b.StartTimer()
		draw()
	}
}
