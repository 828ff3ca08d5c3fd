package fx

import (
	"cmp"
	"math"

	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// fraction is i/count.
func (e *State) fraction(i int) float64 { return float64(i) / float64(e.count) }

// scatteredAngle is the i-th of count evenly spaced directions, moved at random by up to jitter of a gap.
func (e *State) scatteredAngle(i int, jitter float64) float64 {
	return (float64(i) + jitter*e.Seed.Float(i)) / float64(e.count) * paint.FullTurn
}

// arc is a full circle, or, if the step has a sweep, the i-th of count evenly spaced arcs.
func (s *Step) arc(e *State, i int) paint.Arc {
	if s.Sweep == 0 {
		return paint.Circle(e.Pos, e.Radius)
	}
	return paint.Sector(e.Pos, e.Radius, s.angle(e)+e.fraction(i)*paint.FullTurn, s.Sweep)
}

func drawGlow(_ *layer.Context, e *State, s *Step) {
	e.canvas.EllipseGlow(e.Pos, paint.XY(e.Radius, cmp.Or(s.Height, e.Radius)), e.tint())
}

func drawFlare(dc *layer.Context, e *State, _ *Step) {
	e.canvas.Glow(e.Pos, e.Radius, e.Color.Fade(dc.IfFlashesOn(e.Opacity)))
}

func drawLight(dc *layer.Context, e *State, _ *Step) {
	dc.AddLight(e.Pos, e.Radius, e.Color, e.Opacity)
}

func drawFlash(dc *layer.Context, e *State, _ *Step) {
	dc.AddFlashLight(e.Pos, e.Radius, e.Color, e.Opacity)
}

func drawPuddle(_ *layer.Context, e *State, s *Step) {
	e.canvas.Puddle(e.Pos, e.Radius, s.angle(e), e.tint())
}

func drawDashedRing(_ *layer.Context, e *State, s *Step) {
	e.canvas.DashedCircle(e.Pos, e.Radius, s.angle(e), e.count, e.tint())
}

func drawRing(_ *layer.Context, e *State, s *Step, i int) {
	e.canvas.Ring(s.arc(e, i), e.width, e.tint())
}

func drawSoftRing(_ *layer.Context, e *State, s *Step) {
	outer, inner := e.tint(), paint.Transparent
	if s.Flip {
		outer, inner = inner, outer
	}
	for i := range e.count {
		e.canvas.GradientRing(s.arc(e, i), e.width, outer, inner)
	}
}

func drawCrescent(_ *layer.Context, e *State, s *Step, i int) {
	e.canvas.Crescent(s.arc(e, i), e.width, e.tint())
}

func drawStar(_ *layer.Context, e *State, s *Step) {
	traced := 1.0
	if s.Trace {
		traced = e.Age
	}
	e.canvas.StarPolygon(paint.Arc{Center: e.Pos, Radius: e.Radius, Start: s.angle(e)}, e.count, traced, e.tint())
}

func drawShockwave(_ *layer.Context, e *State, _ *Step) {
	edge := paint.Circle(e.Pos, e.Radius*paint.EaseOut(e.Age))
	e.canvas.GradientRing(edge, min(e.Radius/4, 36), e.Color.Additive(0.45*e.fadeOut()), paint.Transparent)
	e.canvas.Ring(edge, 1+4*(1-e.Age), e.Color.Mix(paint.White, 0.4).Fade(1.4*e.fadeOut()))
}

func drawPillar(_ *layer.Context, e *State, s *Step) {
	DrawLightPillar(e.canvas, e.Pos, e.Radius, s.Height, e.tint())
}

// DrawLightPillar draws a vertical beam of light on a hero or an enemy.
func DrawLightPillar(canvas *paint.Canvas, pos paint.Vec, width, height float64, color paint.Color) {
	foot := pos.Up(-16)
	canvas.EllipseGlow(foot, paint.XY(1.4*width, 0.5*width), color.Additive(0.8))
	for _, fraction := range [...]float64{1, 0.66, 0.3} {
		beam := color.Additive(0.25)
		canvas.TaperedLine(paint.End(foot, width*fraction, beam), paint.FadedEnd(foot.Up(height), width*fraction))
		canvas.TaperedLine(paint.End(foot, width*fraction, beam), paint.FadedEnd(foot.Up(-6), width*fraction/2))
	}
}

func drawGlint(_ *layer.Context, e *State, s *Step) {
	addGlint(e.canvas, e.Pos, e.Radius, s.angle(e), e.tint())
}

// addGlint draws a four-pointed flash.
func addGlint(canvas *paint.Canvas, pos paint.Vec, radius, angle float64, color paint.Color) {
	for i := range 4 {
		tip := pos.AddPolar(angle+float64(i)*paint.FullTurn/4, radius)
		canvas.TaperedLine(paint.End(pos, radius/3.5, color), paint.End(tip, 0, color))
	}
}

func drawCracks(dc *layer.Context, e *State, s *Step) {
	root := paint.End(e.Pos, e.width, e.Color.Mix(s.accent(dc, e), s.Rate*e.Age).Fade(e.Opacity))
	for i := range e.count {
		e.canvas.Crack(root, e.scatteredAngle(i, s.Jitter), e.Radius, e.Seed.Derive(i))
	}
}

func drawRays(dc *layer.Context, e *State, s *Step, i int) {
	color, length := e.Color, e.Radius
	if i%2 == 1 {
		color, length = s.accent(dc, e), length*cmp.Or(s.Inner, 1)
	}
	tip := paint.FadedEnd(e.Pos.AddPolar(s.angle(e)+e.fraction(i)*paint.FullTurn, length), s.Length)
	e.canvas.TaperedLine(paint.End(e.Pos, e.width, color.Fade(e.Opacity)), tip)
}

// pose places a sprite. If the step sets a size, that is the sprite's zoom.
func (s *Step) pose(e *State) paint.Pose {
	pose := paint.Pose{Pos: e.Pos, Angle: s.angle(e), Frame: s.Frame + int(s.Rate*e.Time), Stretch: paint.UniformStretch(e.Zoom)}
	if s.resizes {
		pose.Stretch = paint.UniformStretch(e.Radius)
	}
	if s.Flip && math.Cos(e.Heading) < 0 { // keeps it upright when heading left
		pose.Mirror, pose.Angle = true, pose.Angle+paint.FullTurn/2
	}
	return pose
}

func drawSprite(_ *layer.Context, e *State, s *Step) { e.canvas.Sprite(e.Sprite, s.pose(e), e.tint()) }

func drawSilhouette(_ *layer.Context, e *State, s *Step) {
	e.canvas.Silhouette(e.Sprite, s.pose(e), e.tint())
}

func drawOutline(_ *layer.Context, e *State, s *Step) {
	e.canvas.Outline(e.Sprite, s.pose(e), e.tint())
}

func drawSpriteRing(_ *layer.Context, e *State, s *Step, i int) {
	e.canvas.Sprite(e.Sprite, paint.Pose{Pos: e.Pos.AddPolar(s.angle(e)+e.fraction(i)*paint.FullTurn, e.Radius)}, e.tint())
}

// drawIcon raises an ability's icon over the hero. Abilities trigger by themselves, so the player needs to see which one did.
func drawIcon(dc *layer.Context, e *State, _ *Step) {
	pose := paint.Pose{Pos: dc.HeroDrawPos(e.Seat).Up(50 + 36*paint.EaseOut(e.Age)), Stretch: paint.UniformStretch(paint.EaseOut(5 * e.Age))}
	dc.Danger.Glow(pose.Pos, 34, e.Color.Additive(0.6*e.fadeOut()))
	dc.Marks.Sprite(e.Sprite, pose, paint.White.Fade(e.Opacity*paint.Ramp(e.Age, 1, 0.7)))
}

func drawTrophy(dc *layer.Context, e *State, _ *Step) {
	const stars = 8
	grown, strength := paint.EaseOut(4*e.Age), e.lateFadeOut()
	for i := range stars {
		pos := e.Pos.AddPolar((float64(i)/stars-e.Age/2)*paint.FullTurn, 56*grown)
		addGlint(dc.Air, pos, 9+4*paint.Sine(4*e.Age+float64(i)/2), 0, paint.White.Fade(strength))
	}
	pose := paint.Pose{Pos: e.Pos, Stretch: paint.UniformStretch(2*grown + 0.6*paint.Parabola(4*e.Age))}
	dc.Marks.Outline(e.Sprite, pose, e.Color.Fade(strength))
	dc.Marks.Sprite(e.Sprite, pose, paint.White.Fade(strength))
	dc.Marks.Silhouette(e.Sprite, pose, paint.White.Fade(e.Opacity*paint.Ramp(e.Age, 0.25, 0.1)))
}

func drawStamp(dc *layer.Context, e *State, _ *Step) {
	landed := paint.EaseOut(5 * e.Age)
	pose := paint.Pose{Pos: e.Pos.Up(34 + 26*e.Age), Stretch: paint.UniformStretch(3 - 1.5*landed)}
	dc.Marks.Outline(e.Sprite, pose, e.Color.Fade(4*e.fadeOut()*landed))
	dc.Marks.Sprite(e.Sprite, pose, paint.Bone.Fade(4*e.fadeOut()*landed))
}

func drawGhost(dc *layer.Context, e *State, _ *Step) {
	pose := paint.Pose{Pos: e.Pos.Up(130 * e.Age), Skew: 0.15 * paint.Sine(2*e.Age), Stretch: paint.XY(-0.3*e.Age, 0.5*e.Age)}
	dc.Marks.Silhouette(e.Sprite, pose, e.Color.Fade(0.7*(1-e.Age)))
}

// drawAfterimages draws fading copies of the sprite along the path it came by, which is Radius long.
func drawAfterimages(dc *layer.Context, e *State, _ *Step, i int) {
	back := e.fraction(i + 1)
	pose := paint.Pose{Pos: e.Pos.AddPolar(e.Heading, -e.Radius*back*(1-0.3*e.Age)).Up(20), Stretch: paint.XY(-0.6*e.Age, 0.3*e.Age)}
	dc.Air.Silhouette(e.Sprite, pose, e.Color.Additive(0.3*(1.2-back)*e.fadeOut()))
}

// drawFacets lights the facets of a shield, brightest on the side that Heading points to.
func drawFacets(dc *layer.Context, e *State, _ *Step, i int) {
	offset := e.fraction(i)
	color := e.Color.Mix(paint.White, 0.6*(1-e.Age)).Fade(1.5 * e.fadeOut() * (1 - 0.8*paint.Parabola(offset)))
	facet := paint.Sector(e.Pos, e.Radius+4*paint.Parabola(e.Age), e.Heading+offset*paint.FullTurn, 0.66)
	dc.Danger.GradientRing(facet, 14, color.Fade(0.6), paint.Transparent)
	dc.Danger.Ring(facet, 3, color)
}

func drawChevrons(_ *layer.Context, e *State, s *Step) {
	tip := e.Pos.Up(s.Height * paint.EaseOut(e.Age))
	for _, side := range [...]float64{-22, 22} {
		end := paint.End(tip.Add(paint.XY(side, 16)), 4, e.Color.Fade(e.Opacity*paint.Clamp01(2*paint.Parabola(e.Age))))
		e.canvas.TaperedLine(paint.End(tip, 9, end.Color), end)
	}
}

func drawCross(dc *layer.Context, e *State, _ *Step) {
	for i, length := range [...]float64{200, 380, 200, 200} {
		tip := e.Pos.AddPolar(float64(i)/4*paint.FullTurn, length*paint.EaseOut(4*e.Age))
		dc.Danger.TaperedLine(paint.End(e.Pos, 46, e.Color.Additive(0.6*e.fadeOut())), paint.FadedEnd(tip, 30))
		dc.Danger.TaperedLine(paint.End(e.Pos, 16, paint.White.Fade(1.5*e.fadeOut())), paint.FadedEnd(tip, 8))
	}
}

func drawStarburst(dc *layer.Context, e *State, _ *Step, i int) {
	heading, color := e.fraction(i)*paint.FullTurn, e.Color.Mix(paint.White, 0.6).Fade(2*e.fadeOut())
	tip := (50 + 34*float64(i%2)) * paint.EaseOut(2*e.Age)
	dc.Danger.TaperedLine(paint.End(e.Pos.AddPolar(heading, tip*e.Age), 9*(1-e.Age), color), paint.End(e.Pos.AddPolar(heading, tip), 0, color))
}

func drawCrosshair(dc *layer.Context, e *State, _ *Step) {
	color, radius := e.Color.Fade(2*e.fadeOut()), 26+90*(1-paint.EaseOut(e.Age))
	dc.Air.TaperedLine(paint.FadedEnd(dc.HeroDrawPos(e.Seat), 1), paint.End(e.Pos, 3, color))
	dc.Danger.Ring(paint.Circle(e.Pos, radius), 3, color)
	for i := range 4 {
		angle := (float64(i) + paint.EaseOut(e.Age)) * paint.FullTurn / 4
		dc.Danger.Line(e.Pos.AddPolar(angle, radius-12), e.Pos.AddPolar(angle, radius+10), 4, color)
	}
}

func drawClock(dc *layer.Context, e *State, s *Step) {
	const hours, marks = 12, 36
	turns, color := s.Spin*dc.RunSeconds()+s.Turn*paint.EaseOut(e.Age), e.tint()
	e.canvas.Ring(paint.Circle(e.Pos, e.Radius), paint.ArtPixel, color)
	for i := range marks {
		dir, length, width := paint.Polar(float64(i)/marks*paint.FullTurn, e.Radius), 0.04, 2.0
		if i%(marks/hours) == 0 {
			length, width = 0.11, 4
		}
		e.canvas.Line(e.Pos.Add(dir), e.Pos.Add(dir.Mul(1-length)), width, color)
	}
	for _, hand := range [...]paint.Vec{paint.Polar(turns*paint.FullTurn, 0.82*e.Radius), paint.Polar(turns*paint.FullTurn/hours-2, 0.55*e.Radius)} {
		widest := paint.End(e.Pos.Add(hand.Mul(0.75)), 8, color)
		e.canvas.TaperedLine(paint.FadedEnd(e.Pos, 2), widest)
		e.canvas.TaperedLine(widest, paint.End(e.Pos.Add(hand), 0, color))
	}
}

// drawHeroEchoes draws fading copies of the hero between From and Pos.
func drawHeroEchoes(dc *layer.Context, e *State, _ *Step) {
	dc.Air.TaperedLine(paint.FadedEnd(e.From.Lerp(e.Pos, e.Age), 2), paint.End(e.Pos, 22, e.Color.Fade(0.5*e.fadeOut())))
	for i := 0; i < e.count && e.HeroSprite != nil; i++ {
		along := e.fraction(i)
		pose, opacity := paint.Pose{Pos: e.From.Lerp(e.Pos, along), Mirror: e.From.X < e.Pos.X}, e.Opacity*paint.Ramp(e.Age, 0.5+along/2, along/2)
		dc.Air.Sprite(e.HeroSprite, pose, e.Color.Fade(0.8*opacity))
		dc.Air.Outline(e.HeroSprite, pose, e.Color.Fade(opacity))
	}
}
