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
	showHorde = 110
	showParty = 4
	warmUp    = 5 * fixed.Second // so that the first frame is already a fight

	tickTime = time.Second / time.Duration(fixed.Second)
)

// backdrop is the bots that fight behind the menus.
type backdrop struct {
	rules *data.Rules
	scene *render.Scene
	match *bot.Match
	view  view.View
	ahead time.Duration // real time that the match has yet to play
}

func newBackdrop(rules *data.Rules, sprites *atlas.Atlas) *backdrop {
	scene := render.NewScene(sprites)
	scene.Shake, scene.DamageNumbers = false, false // they would compete with the menus
	return &backdrop{rules: rules, scene: scene}
}

func (b *backdrop) restart() error {
	settings := world.DefaultSettings(b.rules, 0)
	settings.Seed, settings.Invulnerable = rand.Uint64(), true
	settings.StartAt = min(showFrom, b.rules.Modes[settings.Mode].TimeLimit/2)
	party := make([]bot.Entrant, min(showParty, settings.MaxPlayers))
	classes := rand.Perm(len(b.rules.Classes))
	for i := range party {
		party[i].Class = data.ClassID(classes[i%len(classes)])
	}
	match, err := bot.NewMatch(b.rules, settings, party...)
	if err != nil {
		return err
	}
	for range warmUp {
		match.HoldHorde(showHorde)
		match.Step()
	}
	b.match, b.view = match, view.View{World: match.World, Confirmed: match.World, Previous: match.World.Clone()}
	return nil
}

func (b *backdrop) over() bool {
	return b.match == nil || !b.match.World.InRun() || b.match.World.Run.Clock > showFrom+showFor
}

// draw plays the match up to now and paints it, darkened by a share so that menus stand out. The
// match has no effect on anything, so it only runs while it is seen.
func (b *backdrop) draw(f frame, darkness float64) {
	if b.over() {
		if err := b.restart(); err != nil {
			slog.Debug("no fight behind the menus", "error", err)
			return
		}
	}
	b.view.Events = b.view.Events[:0]
	for b.ahead += f.elapsed; b.ahead >= tickTime; b.ahead -= tickTime {
		b.view.Previous.CopyFrom(b.match.World)
		b.match.HoldHorde(showHorde)
		b.match.Step()
		b.view.Events = append(b.view.Events, b.match.World.Events...)
	}
	b.view.Blend = fixed.One.Ratio(int32(b.ahead), int32(tickTime))
	b.scene.Draw(f.window, &b.view, render.Focus{Own: world.Everyone}, f.elapsed)
	f.Fill(f.Bounds(), canvas.Fade(canvas.Dark, darkness))
}
