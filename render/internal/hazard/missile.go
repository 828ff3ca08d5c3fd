package hazard

import (
	"math"

	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawTrail streams behind a missile for so many of its radii.
func (h *instance) drawTrail(dc *layer.Context, length float64, color paint.Color) {
	color = color.Fade(paint.Ramp(h.age, 1, 0.97))
	dc.Danger.TaperedLine(paint.LineEnd{Pos: h.pos, Width: 1.6 * h.radius, Color: color.Fade(0.6)}, paint.LineEnd{Pos: h.pos.AddPolar(h.heading, -length*h.radius), Width: 2})
	dc.Danger.Glow(h.pos, 2.4*h.radius, dc.DangerColor.Fade(0.5*float64(color.A)))
}

// drawOutlinedSprite draws a sprite with a line of the danger colour round it.
func drawOutlinedSprite(dc *layer.Context, name string, pose paint.Pose, opacity float64) {
	sprite := dc.Atlas.Sprite(name)
	dc.Danger.Outline(sprite, pose, dc.DangerColor.Fade(opacity))
	dc.Danger.Sprite(sprite, pose, paint.White.Fade(opacity))
}

func (h *instance) animationFrame(dc *layer.Context) int {
	return int(12*dc.RunSeconds()) + int(h.seed%8)
}

func (h *instance) drawMissileSprite(dc *layer.Context, name string, angle float64) {
	drawOutlinedSprite(dc, name, paint.Pose{Pos: h.pos, Angle: angle, Frame: h.animationFrame(dc)}, paint.Ramp(h.age, 1, 0.97))
}

func drawOrb(dc *layer.Context, h instance) {
	const rim = 2 * paint.ArtPixel // the dark outline lies outside what hurts
	orb := dc.Atlas.Sprite("effect/hostile-orb")
	zoom := (2*h.radius + rim) / float64(orb.Size.X*paint.ArtPixel)
	h.drawTrail(dc, 4.5, dc.DangerColor)
	dc.Danger.Sprite(orb, paint.Pose{Pos: h.pos, Frame: int(10 * dc.Time), Stretch: paint.UniformStretch(max(zoom, 1))}, paint.White.Fade(paint.Ramp(h.age, 1, 0.97)))
}

func drawBone(dc *layer.Context, h instance) {
	spin := 12*dc.RunSeconds() + h.heading
	h.drawTrail(dc, 4, dc.DangerColor)
	h.drawMissileSprite(dc, "hazard/bone", spin)
	// It glows, or it would be lost among the skeletons.
	dc.Danger.Silhouette(dc.Atlas.Sprite("hazard/bone"), paint.Pose{Pos: h.pos, Angle: spin}, dc.DangerColor.Additive(0.8*paint.Ramp(h.age, 1, 0.97)))
}

func drawSoul(dc *layer.Context, h instance) {
	h.drawTrail(dc, 6, paint.Frost)
	h.drawMissileSprite(dc, "hazard/soul", h.heading)
}

func drawLanceWarning(dc *layer.Context, h instance) {
	dc.Danger.TaperedLine(paint.LineEnd{Pos: h.pos, Width: 2 * h.radius, Color: h.fillColor(0.25)}, paint.LineEnd{Pos: h.pos.AddPolar(h.heading, h.reach*0.7), Width: 2 * h.radius})
	dc.Danger.TaperedLine(paint.LineEnd{Pos: h.pos, Width: 2, Color: h.edgeColor()}, paint.LineEnd{Pos: h.pos.AddPolar(h.heading, h.reach), Width: 2})
	drawnBack := h.pos.AddPolar(h.heading, 85-25*h.age*h.age)
	drawOutlinedSprite(dc, "hazard/lance", paint.Pose{Pos: drawnBack, Angle: h.heading}, 3*h.age)
}

func drawLance(dc *layer.Context, h instance) {
	h.drawTrail(dc, 13, paint.Red.Mix(dc.DangerColor, 0.4))
	h.pos = h.pos.AddPolar(h.heading, -h.radius) // it is the head that hurts
	h.drawMissileSprite(dc, "hazard/lance", h.heading)
}

// drawBatWarning has the bat wait on the side that it will leave by.
func drawBatWarning(dc *layer.Context, h instance) {
	perch := h.pos.AddPolar(h.heading-1.2*(1-h.age), 95-60*h.age*h.age*h.age)
	dc.Danger.TaperedLine(paint.LineEnd{Pos: h.pos.AddPolar(h.heading, 50), Width: 4, Color: h.warningColor(h.age)}, paint.LineEnd{Pos: h.pos.AddPolar(h.heading, 50+130*h.age), Width: 1})
	drawOutlinedSprite(dc, "hazard/bat", paint.Pose{Pos: perch, Frame: h.animationFrame(dc)}, 2*h.age)
}

func drawBat(dc *layer.Context, h instance) {
	h.drawTrail(dc, 4, dc.DangerColor)
	h.drawMissileSprite(dc, "hazard/bat", 0)
}

func drawHaloWarning(dc *layer.Context, h instance) {
	dc.Danger.Ring(paint.Circle(h.pos, h.radius*(2.6-1.4*h.age)), paint.ArtPixel, h.edgeColor())
	dc.Danger.Silhouette(dc.Atlas.Sprite("hazard/skull"), paint.Pose{Pos: h.pos}, h.warningColor(0.6*h.age))
}

func drawHalo(dc *layer.Context, h instance) {
	h.heading += math.Copysign(paint.FullTurn/4, h.turn) // it is placed by its heading, and moves across it
	h.drawTrail(dc, 5, dc.DangerColor)
	h.drawMissileSprite(dc, "hazard/skull", 0)
}

func drawShockwaveWarning(dc *layer.Context, h instance) {
	dc.Danger.Crack(paint.LineEnd{Pos: h.pos, Width: 6, Color: h.warningColor(0.9)}, h.heading, 130*h.age, h.seed)
	dc.Danger.Ring(paint.Sector(h.pos, 30+20*h.age, h.heading, 0.7), 3, h.edgeColor())
}

func drawShockwave(dc *layer.Context, h instance) {
	opacity := paint.Ramp(h.age, 1, 0.9)
	dc.Floor.Crack(paint.LineEnd{Pos: h.pos, Width: 12, Color: paint.Black.Fade(0.8 * opacity)}, h.heading+paint.FullTurn/2, min(h.reach*h.age, 110), h.seed)
	for i, color := range [...]paint.Color{dc.DangerColor, dc.DangerColor.Fade(0.5), dc.DangerColor.Fade(0.25)} {
		wave := paint.Sector(h.pos.AddPolar(h.heading, -4-11*float64(i)), h.radius+4-2*float64(i), h.heading, 2.6)
		dc.Danger.GradientRing(wave, 12, color.Fade(opacity), paint.Transparent)
	}
	dc.Danger.Ring(paint.Sector(h.pos.AddPolar(h.heading, -4), h.radius+1, h.heading, 1.9), 3, paint.White.Fade(opacity))
}
