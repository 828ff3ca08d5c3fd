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
	warningLasts = 3 * fixed.Second
	warningFade  = fixed.Second / 3
)

// bossWarning is the band that announces a boss.
type bossWarning struct {
	kind  data.EnemyID
	until fixed.Ticks
}

func (b *bossWarning) hear(e *world.Event, now fixed.Ticks) {
	if e.Kind == world.BossWarned {
		b.kind, b.until = e.Enemy, now+warningLasts
	}
}

func (b *bossWarning) showing(now fixed.Ticks) bool { return now < b.until }

func (b *bossWarning) draw(p *Player) {
	c := p.Canvas
	left := b.until - c.Now
	kind := &p.View.World.Rules.Enemies[b.kind]
	c.Opacity = min(shareOf(min(left, warningLasts-left), warningFade), 1)
	band := warningBox(c.Bounds())
	c.Fill(band, canvas.Fade(assets.Blood[0], 0.85))
	edge := canvas.Mix(assets.Blood[1], canvas.Bad, c.Pulse(fixed.Second*2/3))
	c.Fill(canvas.CutTop(&band, 1), edge)
	c.Fill(canvas.CutBottom(&band, 1), edge)
	name, style, height := strings.ToUpper(kind.Name), canvas.Display.In(canvas.Bright).Centred(), 23
	if max(c.Measure(style.Font, name), c.Measure(canvas.Body, kind.Description)) > band.Dx() {
		style.Font, height = canvas.Heading, 15
	}
	c.Text(canvas.CutTop(&band, height), style, name)
	c.Paragraph(&band, canvas.Body.In(canvas.Bright).Centred(), kind.Description)
	c.Opacity = 1
}
