package hud

import (
	"image"
	"slices"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

const bossWarningDuration = 3 * fixed.Second

// bossBar shows the health of each boss, and warns of the next. The warning takes the bar's place only while there is no bar.
type bossBar struct {
	warnedOf     data.EnemyID
	warningUntil fixed.Ticks
	// trails lag behind each fight's share of HP, so that a heavy blow shows as a pale piece of the bar.
	trails [data.MaxBosses]float64
}

func (b *bossBar) update(ctx context, t *tick) {
	const trailSpeed = 0.002 // of the bar, in a tick
	for _, e := range t.events {
		if e.Kind == world.BossWarned {
			b.warnedOf, b.warningUntil = e.Enemy, ctx.Canvas.Now+bossWarningDuration
			t.shared.busyUntil = max(t.shared.busyUntil, b.warningUntil)
		}
	}
	for i := range b.trails {
		if boss := ctx.View.World.Enemy(ctx.View.World.Run.BossFights[i].Boss); boss != nil {
			b.trails[i] = max(b.trails[i]-trailSpeed*float64(t.elapsed), boss.HP.Div(boss.MaxHP).Float())
		}
	}
}

func (b *bossBar) draw(ctx context, f *drawSpace) {
	c, w := ctx.Canvas, ctx.View.World
	bosses := activeBosses(w)
	for i, boss := range bosses {
		b.drawBar(ctx, f, boss, i, len(bosses))
	}
	remaining := b.warningUntil - c.Now
	if remaining <= 0 || slices.ContainsFunc(bosses, func(boss *world.Enemy) bool { return boss.Kind == b.warnedOf }) {
		return
	}
	band := bossWarningBox(c.Bounds())
	if len(bosses) > 0 {
		band = band.Add(image.Pt(0, f.notices.Min.Y-band.Min.Y))
		canvas.CutTop(&f.notices, band.Dy()+1)
	}
	c.Opacity, f.panels = tickFraction(min(remaining, bossWarningDuration-remaining), fadeDuration), append(f.panels, band)
	drawBossWarning(c, band, &w.Rules.Enemies[b.warnedOf])
}

// drawBar draws the i-th of count bars.
func (b *bossBar) drawBar(ctx context, f *drawSpace, boss *world.Enemy, i, count int) {
	c, w := ctx.Canvas, ctx.View.World
	kind, box := w.KindOf(boss), canvas.Column(bossBarBox(c.Bounds()), i, count, margin)
	underHeight, underWidth := 12, box.Dx()
	if c.Opacity = ctx.panelOpacity(box); ctx.isFenced() {
		box, underHeight, c.Opacity = canvas.Column(fencedTopBox(c.Bounds()), i, count, margin), 18, 1
		underWidth = box.Dx()
	} else if count == 1 {
		underWidth = max(underWidth, bossWarningBox(c.Bounds()).Dx())
	}
	f.panels = append(f.panels, box)
	under := canvas.Centered(canvas.CutBottom(&box, underHeight), underWidth, underHeight)
	canvas.CutBottom(&box, 1)
	c.Fill(box, canvas.Fade(canvas.Dark, 0.75))
	portrait := canvas.CutLeft(&box, box.Dy())
	c.DrawRaisedTile(portrait, assets.Blood[0], assets.Blood[2])
	c.DrawSprite(portrait, "face/"+kind.Look)
	canvas.CutLeft(&box, 2)
	c.DrawText(canvas.CutTop(&box, 12), canvas.Heading.WithColor(canvas.Bright), i18n.Content(kind.Name))
	fight := slices.IndexFunc(w.Run.BossFights[:], func(f world.BossFight) bool { return f.Boss == boss.ID })
	drawBossHealth(c, box, w, boss, b.trails[fight])
	c.Opacity = max(c.Opacity, 0.8) // it says what to do
	drawBossDefence(ctx, under, boss)
}

func drawBossWarning(c *canvas.Canvas, band image.Rectangle, boss *data.Enemy) {
	c.MarkOverlay(band) // it briefly hides the crystal's bar, if there is one
	c.Fill(band, canvas.Fade(assets.Blood[0], 0.85))
	edge := canvas.Mix(assets.Blood[1], canvas.Bad, c.Pulse(fixed.Second*2/3))
	c.Fill(canvas.CutTop(&band, 1), edge)
	c.Fill(canvas.CutBottom(&band, 1), edge)
	name, description := i18n.Upper(i18n.Content(boss.Name)), i18n.Content(boss.Description)
	font, height := canvas.Display, 23
	if max(c.TextWidth(font, name), c.TextWidth(canvas.Body, description)) > band.Dx() {
		font, height = canvas.Heading, 15
	}
	c.DrawText(canvas.CutTop(&band, height), font.WithColor(canvas.Bright).Centered(), name)
	c.DrawParagraph(&band, canvas.Body.WithColor(canvas.Bright).Centered(), c.Shorten(band, description))
}

// drawBossHealth notches the bar where phases begin, and draws any shield along its top.
func drawBossHealth(c *canvas.Canvas, box image.Rectangle, w *world.World, boss *world.Enemy, trail float64) {
	along := func(fraction fixed.Num) int { return int(fraction.Float() * float64(box.Dx())) }
	c.DrawBar(box, boss.HP.Div(boss.MaxHP).Float(), assets.Blood[2])
	if left, right := along(boss.HP.Div(boss.MaxHP)), int(trail*float64(box.Dx()-1)); right > left {
		c.Fill(canvas.Box(box.Min.X+left, box.Min.Y+1, right-left, box.Dy()-2), canvas.Gold)
	}
	for _, phase := range w.KindOf(boss).Phases[1:] {
		c.Fill(canvas.Box(box.Min.X+along(phase.HPThreshold), box.Min.Y, 1, box.Dy()), canvas.Dark)
	}
	if fight := w.BossFightOf(boss); fight.Shield > 0 {
		fraction := fight.Shield.Div(max(w.BossPhase(fight).Shield, fight.Shield))
		c.Fill(canvas.Box(box.Min.X, box.Min.Y, along(fraction), 4), canvas.Info)
	}
}
