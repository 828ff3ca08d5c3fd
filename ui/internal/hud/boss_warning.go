package hud

import (
	"strings"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

const (
	bossWarningDuration = 3 * fixed.Second
	warningFadeDuration = fixed.Second / 3
)

// bossWarning is the band that announces a boss.
type bossWarning struct {
	kind  data.EnemyID
	until fixed.Ticks
}

func (b *bossWarning) handleEvent(e *world.Event, now fixed.Ticks) {
	if e.Kind == world.BossWarned {
		b.kind, b.until = e.Enemy, now+bossWarningDuration
	}
}

func (b *bossWarning) isVisible(now fixed.Ticks) bool { return now < b.until }

func (b *bossWarning) draw(p *Player) {
	c := p.Canvas
	left := b.until - c.Now
	kind := &p.View.World.Rules.Enemies[b.kind]
	c.Opacity = min(tickFraction(min(left, bossWarningDuration-left), warningFadeDuration), 1)
	band := bossWarningBox(c.Bounds())
	c.Fill(band, canvas.Fade(assets.Blood[0], 0.85))
	edge := canvas.Mix(assets.Blood[1], canvas.Bad, c.Pulse(fixed.Second*2/3))
	c.Fill(canvas.CutTop(&band, 1), edge)
	c.Fill(canvas.CutBottom(&band, 1), edge)
	name, style, height := strings.ToUpper(kind.Name), canvas.Display.WithColor(canvas.Bright).Centered(), 23
	if max(c.TextWidth(style.Font, name), c.TextWidth(canvas.Body, kind.Description)) > band.Dx() {
		style.Font, height = canvas.Heading, 15
	}
	c.DrawText(canvas.CutTop(&band, height), style, name)
	c.DrawParagraph(&band, canvas.Body.WithColor(canvas.Bright).Centered(), kind.Description)
	c.Opacity = 1
}
