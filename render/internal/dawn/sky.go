package dawn

import (
	"math"

	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// sky is one frame's backdrop, across the top of the screen.
type sky struct {
	dc      *layer.Context
	morning *Morning
	skyline *Skyline
	colors  [3]paint.Color // at the top, the middle and the horizon
	day     float64        // from 0 to 1

	left, width          float64
	top, horizon, bottom float64 // the hills stand between the last two
	unit                 float64 // a pixel of a 720 pixel view, so that the sky looks the same at any zoom
}

func newSky(dc *layer.Context, looks *Looks, morning *Morning, skyline *Skyline) *sky {
	const margin, sunriseSeconds = 8, 3.5
	half := dc.Camera.HalfSize
	s := &sky{dc: dc, morning: morning, skyline: skyline, unit: half.Y / 360}
	s.day = paint.Ramp(secondsSinceSunrise(dc.World), -0.2, sunriseSeconds)
	s.left, s.width = dc.Camera.Center.X-half.X-margin, 2*(half.X+margin)
	s.bottom = dc.Camera.Center.Y - half.Y + 2*half.Y*SkyShare(dc.World)
	s.top, s.horizon = s.bottom-2*half.Y*FullSkyShare-margin, s.bottom-84*s.unit
	for i := range s.colors { // the horizon brightens first
		s.colors[i] = rgb(looks.Night[i]).Mix(rgb(morning.Sky[i]), paint.EaseOut(s.day*(0.7+0.6*float64(i))+0.3*s.day*s.day))
	}
	return s
}

func (s *sky) sunPos() paint.Vec {
	return paint.XY(s.left+0.5*s.width, s.horizon+(50-(50+s.morning.SunHeight)*paint.EaseOut(s.day))*s.unit)
}

func (s *sky) draw() {
	s.drawBands()
	s.drawStars()
	s.drawSun()
	s.drawClouds()
	s.drawBirds()
	for depth := range ridges {
		s.drawRidge(depth)
	}
}

// drawBands steps the gradient, as pixel art does.
func (s *sky) drawBands() {
	const bands = 18
	height := (s.horizon - s.top) / bands
	for i := range bands {
		along := 2 * float64(i) / (bands - 1)
		color := s.colors[0].Mix(s.colors[1], paint.Clamp01(along)).Mix(s.colors[2], paint.Clamp01(along-1))
		s.dc.Danger.Rect(paint.XY(s.left, s.top+float64(i)*height), paint.XY(s.width, height+14*s.unit), color)
	}
}

func (s *sky) drawStars() {
	const stars = 60
	for i := range stars {
		seed := paint.Seed(i)
		pos := paint.XY(s.left+s.width*seed.Float(0), s.top+(s.horizon-s.top)*0.8*seed.Float(1))
		s.dc.Danger.Dot(pos, 2, paint.White.Fade(paint.Ramp(s.day, 0.2+0.5*seed.Float(2), 0)))
	}
}

func (s *sky) drawSun() {
	const rays = 11
	pos, color, canvas := s.sunPos(), rgb(s.morning.Sun), s.dc.Danger
	pos.Y = min(pos.Y, s.horizon) // it grows out of the hills, which would not hide all of it
	radius := 46 * s.unit * paint.EaseOut(2*s.day)
	canvas.EllipseGlow(pos, paint.XY(520, 110).Mul(s.unit), color.Fade(0.75*s.day))
	for i := range rays {
		along := paint.Fract(0.012*s.dc.Time + float64(i)/rays)
		tip := paint.FadedLineEnd(pos.AddPolar(-math.Pi*along, 520*s.unit*s.day), 84*s.unit)
		canvas.TaperedLine(paint.NewLineEnd(pos, 8, color.Fade(0.5*s.morning.Rays*paint.Ramp(paint.Parabola(along), 0, 0.4))), tip)
	}
	for _, ring := range [...]struct{ scale, opacity float64 }{{1.55, 0.2}, {1.25, 0.35}, {1, 1}} {
		canvas.Ring(paint.CircleArc(pos, radius*ring.scale), radius*ring.scale, color.Fade(ring.opacity*s.day*4))
	}
	canvas.Ring(paint.CircleArc(pos, 0.82*radius), radius, color.Mix(paint.White, 0.7).Fade(4*s.day))
}

// drawClouds stacks a few bars for each, lit from below.
func (s *sky) drawClouds() {
	const clouds, bars = 8, 4
	lit, shaded := s.colors[2].Mix(rgb(s.morning.Sun), 0.6*s.day), s.colors[1].Mix(s.colors[0], 0.35)
	for i := range clouds {
		seed := paint.Seed(100 + i)
		length := (110 + 150*seed.Float(0)) * s.unit
		x := s.left - length + (s.width+2*length)*paint.Fract(float64(i)*0.382+0.004*s.dc.Time*(0.5+seed.Float(1)))
		y := s.top + (s.horizon-s.top)*(0.2+0.5*float64(i)/clouds)
		for bar := range bars {
			up := float64(bar) / (bars - 1)
			size := paint.XY(length*(1-0.7*up), 6*s.unit+2)
			corner := paint.XY(x-size.X/2+0.15*length*seed.SignedFloat(bar+2), y-6*s.unit*float64(bar))
			s.dc.Danger.Rect(corner, size, lit.Mix(shaded, up))
		}
	}
}

func (s *sky) drawBirds() {
	color := rgb(s.morning.Hills).Fade(paint.Ramp(s.day, 0.5, 0.8))
	for i := range s.morning.Birds {
		seed := paint.Seed(200 + i)
		x := s.left + s.width*paint.Fract(0.18+0.018*secondsSinceSunrise(s.dc.World)+0.2*seed.Float(0))
		pos := paint.XY(x, s.horizon-(70+70*seed.Float(1)+5*paint.Sine(0.3*s.dc.Time+seed.Float(2)))*s.unit)
		lift := 2 + 5*paint.Sine(2*s.dc.Time+seed.Float(3))
		for _, side := range [...]float64{-9, 9} {
			s.dc.Danger.Line(pos, pos.Add(paint.XY(side, -lift).Mul(s.unit)), 3, color)
		}
	}
}

const ridges = 3

// drawRidge draws a line of hills, from the farthest at depth 0. The nearest has spires, and fades into the ground.
func (s *sky) drawRidge(depth int) {
	const column = 2 * paint.ArtPixel
	near := float64(depth) / (ridges - 1)
	color := s.colors[2].Mix(s.colors[1], 0.6).Mix(rgb(s.morning.Hills), 0.25+0.75*near).Mix(paint.Black, 0.6*(1-s.day))
	rim, base := color.Mix(rgb(s.morning.Sun), 0.55*s.day), s.horizon+(8+30*near)*s.unit
	foot := s.horizon + 44*s.unit
	drift := 0.04 * (1 + 2*near) * s.dc.Camera.Center.X
	for x := 0.0; x < s.width; x += column {
		// The farthest ridge dips in the middle, to show the sun.
		dip := 1 - 0.8*(1-near)*paint.Ramp(math.Abs(x/s.width-0.5), 0.22, 0.04)
		top := base - s.skyline.heightAt((x+drift)/s.unit, depth)*dip*s.unit
		s.dc.Danger.Rect(paint.XY(s.left+x, top), paint.XY(column, foot-top), color)
		s.dc.Danger.Rect(paint.XY(s.left+x, top), paint.XY(column, paint.ArtPixel), rim)
	}
	if depth == ridges-1 {
		middle := s.left + s.width/2
		s.dc.Danger.TaperedLine(paint.NewLineEnd(paint.XY(middle, foot-4), s.width, color), paint.FadedLineEnd(paint.XY(middle, s.bottom+30*s.unit), s.width))
	}
}

func (l *Skyline) heightAt(x float64, depth int) float64 {
	seed, at := paint.Seed(depth+1), paint.XY(x, 0)
	rolling := seed.Noise(at, 190)
	peaks := (1-math.Abs(2*paint.Fract(x/170+seed.Float(0))-1))*(0.3+0.7*rolling) + 0.12*seed.Noise(at, 14)
	height := l.Hills * (rolling + (peaks-rolling)*l.Jagged) / (1 + 0.8*float64(depth))
	if place := x / max(l.Width, 1); depth > 0 && seed.Noise(paint.XY(math.Floor(place), 9), 2.3) < l.Crowding {
		spire := 1 - math.Abs(2*paint.Fract(place)-1)
		height += l.Spires * spire * (0.45 + 0.55*seed.Float(int(math.Floor(place)))) * float64(depth) / (ridges - 1)
	}
	return height
}
