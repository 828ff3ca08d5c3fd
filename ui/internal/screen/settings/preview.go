package settings

import (
	"image"
	"math"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

const (
	// animationPeriod is the length of each looping animation.
	animationPeriod    = fixed.Second
	previewEnemySprite = "enemy/skeleton-warrior"
)

// drawGamePreview shows the name, a damage number and the pickup circle.
func (s *screen) drawGamePreview(box image.Rectangle) {
	const reach, dots = 66, 72
	c, center, color := s.Canvas, canvas.Center(box), widget.SeatColor(s.Canvas, 0)
	at := func(x, y int) image.Rectangle {
		return canvas.BoxAround(center.Add(image.Pt(x, y)), box.Dx(), canvas.LineHeight)
	}
	if s.Settings.PickupCircles {
		for i := range dots {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / dots)
			c.Fill(canvas.BoxAround(center.Add(image.Pt(int(reach*cos), int(reach*sin))), 2, 2), canvas.Fade(color, 0.6))
		}
	}
	c.DrawSprite(at(-44, 28), "pickup/gem-1")
	c.DrawSprite(at(-74, 56), "pickup/gem-5")
	c.DrawSprite(at(72, -58), "pickup/gem-1")
	c.DrawSpriteWith(at(0, 0), canvas.SpriteOptions{Name: "hero/" + s.HeroLook, Zoom: 2, Frame: s.walkFrame()})
	c.DrawText(at(0, -36), canvas.Body.WithColor(color).Centered(), s.PlayerName)
	c.DrawSpriteWith(at(64, 48), canvas.SpriteOptions{Name: previewEnemySprite, Zoom: 2, Frame: s.walkFrame()})
	if age := float64(c.Now%animationPeriod) / float64(animationPeriod); s.Settings.DamageNumbers {
		faded := canvas.Fade(canvas.Mix(color, canvas.Bright, 0.5), 1-age*age)
		c.DrawText(at(64, 16-int(14*age)), canvas.Heading.WithColor(faded).Centered(), "24")
	}
}

func (s *screen) walkFrame() int { return int(s.Canvas.Now / (animationPeriod / 6)) }

// drawDisplayPreview shows the two opacities side by side, and the colours of the palette.
func (s *screen) drawDisplayPreview(box image.Rectangle) {
	c, caption := s.Canvas, canvas.Body.WithColor(canvas.Muted).Centered()
	effects := canvas.CutTop(&box, box.Dy()*4/9)
	for i, side := range []struct {
		label   string
		opacity float64
	}{{i18n.T("settings.yours"), s.Settings.OwnEffects}, {i18n.T("settings.teammates"), s.Settings.TeamEffects}} {
		cell := canvas.Column(effects, i, 2, widget.Gap)
		c.DrawText(canvas.CutTop(&cell, canvas.LineHeight), caption, side.label)
		c.DrawSpriteWith(cell.Add(image.Pt(10, 6)), canvas.SpriteOptions{Name: previewEnemySprite, Zoom: 2, Frame: s.walkFrame()})
		c.Opacity = side.opacity
		c.DrawSpriteWith(cell.Sub(image.Pt(14, 10)), canvas.SpriteOptions{Name: "effect/war-axe", Zoom: 2, Rotation: float64(c.Now) / 10})
		c.Opacity = 1
	}
	legend := i18n.T("settings.colour_and_shape")
	c.DrawText(canvas.CutTop(&box, c.ParagraphHeight(canvas.Body, box.Dx(), legend)+canvas.LineHeight), caption, legend)
	danger := canvas.CutBottom(&box, 13)
	canvas.CutBottom(&box, widget.Gap)
	c.DrawRaisedTile(danger, canvas.Mix(canvas.Dark, c.Palette.DangerColor(), 0.25), c.Palette.DangerColor())
	c.DrawText(danger, canvas.Body.WithColor(c.Palette.DangerColor()).Centered(), i18n.T("settings.enemy_attacks"))
	const perRow = data.MaxSeats / 2
	for seat := range world.SeatID(data.MaxSeats) {
		cell := canvas.Column(canvas.Row(box, int(seat)/perRow, 2, widget.Gap), int(seat)%perRow, perRow, widget.Gap)
		color := widget.SeatColor(c, seat)
		c.DrawRaisedTile(cell, canvas.Mix(canvas.Dark, color, 0.15), color)
		widget.DrawSeatMarker(c, canvas.Column(cell.Inset(3), 0, 2, 0), seat)
		c.DrawText(canvas.Column(cell.Inset(3), 1, 2, 0), canvas.Heading.WithColor(color).Centered(), i18n.Number(seat+1))
	}
}

// drawVolumePreview shows the music and effects volumes, multiplied by the master volume.
func (s *screen) drawVolumePreview(box image.Rectangle) {
	const bars = 20
	c := s.Canvas
	if note := canvas.CutBottom(&box, 3*canvas.LineHeight); s.NoSoundDevice() {
		c.DrawParagraph(&note, canvas.Body.WithColor(canvas.Amber).Centered(), i18n.T("settings.no_sound_device"))
	}
	for i, level := range []struct {
		label  msg.ID
		volume float64
	}{{"settings.music_level", s.Settings.MusicVolume}, {"settings.effects_level", s.Settings.EffectsVolume}} {
		cell, volume := canvas.Row(box, i, 2, 0).Inset(widget.Gap), level.volume*s.Settings.MasterVolume
		c.DrawText(canvas.CutTop(&cell, canvas.LineHeight), canvas.Body.WithColor(canvas.Plain), i18n.T(level.label, toPercent(volume)))
		canvas.CutBottom(&cell, 2*widget.Gap)
		for bar := range bars {
			color, column := canvas.Fade(canvas.Faint, 0.35), canvas.Column(cell, bar, bars, 2)
			if float64(bar)+0.5 < volume*bars {
				color = canvas.Mix(canvas.Good, canvas.Gold, float64(bar)/bars)
			}
			c.Fill(canvas.CutBottom(&column, 2+(cell.Dy()-2)*(bar+1)/bars), color)
		}
	}
}
