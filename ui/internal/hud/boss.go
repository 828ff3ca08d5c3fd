package hud

import (
	"image"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

const bossWarningDuration = 3 * fixed.Second

// bossBar shows the health of each boss. A new boss's warning briefly replaces it.
type bossBar struct {
	warnedOf     data.EnemyID
	warningUntil fixed.Ticks
}

func (b *bossBar) update(ctx context, t *tick) {
	for _, e := range t.events {
		if e.Kind == world.BossWarned {
			b.warnedOf, b.warningUntil = e.Enemy, ctx.Canvas.Now+bossWarningDuration
			t.shared.busyUntil = max(t.shared.busyUntil, b.warningUntil)
		}
	}
}

func (b *bossBar) draw(ctx context, f *drawSpace) {
	c, w := ctx.Canvas, ctx.View.World
	if remaining := b.warningUntil - c.Now; remaining > 0 {
		c.Opacity = tickFraction(min(remaining, bossWarningDuration-remaining), fadeDuration)
		drawBossWarning(c, &w.Rules.Enemies[b.warnedOf])
		f.panels = append(f.panels, bossWarningBox(c.Bounds()))
		return
	}
	bosses := activeBosses(w)
	for i, boss := range bosses {
		kind, box := w.KindOf(boss), canvas.Column(bossBarBox(c.Bounds()), i, len(bosses), margin)
		c.Opacity, f.panels = ctx.panelOpacity(box), append(f.panels, box)
		under := canvas.CutBottom(&box, 12)
		canvas.CutBottom(&box, 1)
		c.Fill(box, canvas.Fade(canvas.Dark, 0.75))
		portrait := canvas.CutLeft(&box, box.Dy())
		c.DrawRaisedTile(portrait, assets.Blood[0], assets.Blood[2])
		c.DrawSprite(portrait, "face/"+kind.Look)
		canvas.CutLeft(&box, 2)
		c.DrawText(canvas.CutTop(&box, 12), canvas.Heading.WithColor(canvas.Bright), i18n.Content(kind.Name))
		drawBossHealth(c, box, w, boss)
		if defense := bossDefenseBanner(w, boss); defense.Text != "" {
			line := canvas.Centered(under, min(widget.GlyphSize+9+c.TextWidth(canvas.Body, defense.Text), under.Dx()), under.Dy())
			c.Fill(line, canvas.Fade(canvas.Dark, 0.85))
			widget.DrawCenteredIconLabel(c, line, defense.Glyph, canvas.Body.WithColor(defense.Color), defense.Text)
		}
	}
}

func drawBossWarning(c *canvas.Canvas, boss *data.Enemy) {
	band := bossWarningBox(c.Bounds())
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
func drawBossHealth(c *canvas.Canvas, box image.Rectangle, w *world.World, boss *world.Enemy) {
	along := func(fraction fixed.Num) int { return int(fraction.Float() * float64(box.Dx())) }
	c.DrawBar(box, boss.HP.Div(boss.MaxHP).Float(), assets.Blood[2])
	for _, phase := range w.KindOf(boss).Phases[1:] {
		c.Fill(canvas.Box(box.Min.X+along(phase.HPThreshold), box.Min.Y, 1, box.Dy()), canvas.Dark)
	}
	if fight := w.BossFightOf(boss); fight.Shield > 0 {
		fraction := fight.Shield.Div(max(w.BossPhase(fight).Shield, fight.Shield))
		c.Fill(canvas.Box(box.Min.X, box.Min.Y, along(fraction), 4), canvas.Info)
	}
}

// bossDefenseBanner says what protects a boss, or that it is vulnerable. Otherwise it is empty.
func bossDefenseBanner(w *world.World, boss *world.Enemy) widget.Banner {
	fight, standing := w.BossFightOf(boss), 0
	for _, phylactery := range fight.Phylacteries {
		if phylactery.ID != 0 {
			standing++
		}
	}
	switch {
	case boss.Action == world.Recovering && w.Rules.Attacks[boss.Attack].RecoveryVulnerability > 0:
		return newBanner("glyph/buffed", canvas.Gold, "hud.boss_staggered")
	case standing > 0:
		return newBanner("glyph/shield", canvas.Good, "hud.boss_warded", len(w.KindOf(boss).Phylacteries), standing)
	case fight.Shield > 0:
		return newBanner("glyph/shield", canvas.Info, "hud.boss_shield", fight.Shield.Ceil())
	case fight.Adapted:
		return newBanner("glyph/shield", canvas.Amber, "hud.boss_resists", ruletext.DamageType(fight.Resists))
	}
	return widget.Banner{}
}
