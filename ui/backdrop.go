package ui

import (
	"log/slog"
	"math/rand/v2"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/view"
	"altair/game/world"
	"altair/render"
	"altair/render/atlas"
	"altair/ui/internal/canvas"
)

// The bots play a stretch of the run in which the horde is varied and no boss is due, over and over,
// as other classes each time.
const (
	showFrom  = 6 * fixed.Minute
	showFor   = fixed.Minute
	showHorde = 120
	warmUp    = 5 * fixed.Second // so that the first frame is already a fight

	tickTime = time.Second / time.Duration(fixed.Second)
)

// clearing is the middle of the room that the title's logo and panels leave, from the middle of the view.
var clearing = worldVec(-86, 75)

// backdrop is the bots that fight behind the menus.
type backdrop struct {
	rules  *data.Rules
	scene  *render.Scene
	troupe *troupe
	view   view.View
	ahead  time.Duration // real time that the match has yet to play
}

func newBackdrop(rules *data.Rules, sprites *atlas.Atlas) *backdrop {
	scene := render.NewScene(sprites)
	scene.Shake, scene.DamageNumbers = false, false // they would compete with the menus
	return &backdrop{rules: rules, scene: scene}
}

func (b *backdrop) restart(seed uint64) error {
	dice := rand.New(rand.NewPCG(seed, 0))
	settings := world.DefaultSettings(b.rules, 0)
	settings.Seed, settings.Invulnerable = seed, true
	settings.StartAt = min(showFrom, b.rules.Modes[settings.Mode].TimeLimit/2)
	party := make([]bot.Player, min(len(posts), int(settings.MaxPlayers)))
	classes := dice.Perm(len(b.rules.Classes))
	for i := range party {
		party[i].Class = data.ClassID(classes[i%len(classes)])
	}
	match, err := bot.NewSimulation(b.rules, settings, party...)
	if err != nil {
		return err
	}
	b.troupe = &troupe{Simulation: match, centre: match.World.Heroes[0].Pos, heading: fixed.Degrees(fixed.FromInt(dice.Int32N(360)))}
	for range warmUp {
		b.troupe.step()
	}
	b.view = view.View{World: match.World, Confirmed: match.World, Previous: match.World.Clone()}
	return nil
}

func (b *backdrop) over() bool {
	return b.troupe == nil || !b.troupe.World.InRun() || b.troupe.World.Run.Clock > showFrom+showFor
}

// draw plays the match up to now and paints it, darkened by a share so that menus stand out. The
// match has no effect on anything, so it only runs while it is seen.
func (b *backdrop) draw(f frame, darkness float64) {
	if b.over() {
		if err := b.restart(rand.Uint64()); err != nil {
			slog.Debug("no fight behind the menus", "error", err)
			return
		}
	}
	b.view.Events = b.view.Events[:0]
	for b.ahead += f.elapsed; b.ahead >= tickTime; b.ahead -= tickTime {
		b.view.Previous.CopyFrom(b.troupe.World)
		b.troupe.step()
		b.view.Events = append(b.view.Events, b.troupe.World.Events...)
	}
	b.view.Blend = fixed.One.MulDiv(int32(b.ahead), int32(tickTime))
	camera := b.troupe.centre.Add(b.troupe.drift().Mul(b.view.Blend)).Sub(clearing)
	b.scene.Draw(f.window, &b.view, render.Focus{Own: world.AllSeats, FreeCamera: &camera}, f.elapsed)
	f.Fill(f.Bounds(), canvas.Fade(canvas.Dark, darkness))
}
