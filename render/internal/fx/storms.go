package fx

import "altair/render/internal/paint"

// The routines here draw attacks that sweep a wide area, and shots that come back.

// drawPathWarning marks a shot's path with arrowheads, in the last second before it starts. Shots that wait longer show nothing yet,
// or a long volley would cover the screen.
func drawPathWarning(b *brush) {
	spacing := patternSpacing(b.Length/2, 110)
	if b.Age = paint.Ramp(b.SecondsLeft, 1.1, 0); b.Age == 0 {
		return
	}
	length, side := b.Length*paint.EaseOut(2*b.Age), paint.Polar(b.Heading, 0.5*b.Radius).Perp()
	b.addOutlinedSprite(paint.Pose{Pos: b.Pos, Angle: 0.2 * paint.Sine(6*b.Clock)}, 4*b.Age)
	b.Danger.TaperedLine(paint.NewLineEnd(b.Pos, 2*b.Radius, b.fillColor(0.3)), paint.NewLineEnd(b.Pos.AddPolar(b.Heading, length), 2*b.Radius, b.fillColor(0.1)))
	for along := spacing * paint.Fract(1.5*b.Clock); along < length; along += spacing {
		base := b.Pos.AddPolar(b.Heading, along)
		tip := base.AddPolar(b.Heading, 0.5*b.Radius)
		b.Danger.Line(base.Add(side), tip, 3, b.warningColor(0.8))
		b.Danger.Line(base.Sub(side), tip, 3, b.warningColor(0.8))
	}
}

// drawReturnWarning traces a hairpin: out along one edge of the shot's path, and back along the other.
func drawReturnWarning(b *brush) {
	end, side := b.Pos.AddPolar(b.Heading, b.Length), paint.Polar(b.Heading, b.Radius).Perp()
	b.Danger.TaperedLine(paint.FadedLineEnd(b.Pos, 2*b.Radius), paint.NewLineEnd(end, 2*b.Radius, b.fillColor(0.22)))
	b.Danger.Line(b.Pos.Add(side), b.Pos.Lerp(end, paint.Ramp(b.Age, 0, 0.35)).Add(side), b.edgeWidth(), b.edgeColor())
	b.Danger.Ring(paint.SectorArc(end, b.Radius+b.edgeWidth()/2, b.Heading, paint.FullTurn/2), b.edgeWidth(), b.edgeColor())
	b.Danger.Line(end.Sub(side), end.Lerp(b.Pos, paint.Ramp(b.Age, 0.35, 0.9)).Sub(side), b.edgeWidth(), b.edgeColor())
}

// safeRadius is where a hero's middle must be for the whole body to be inside the safe circle.
func (b *brush) safeRadius() float64 { return b.Radius - b.World.Rules.Hero.Radius.Float() }

// drawSurroundWarning tints everything but the safe circle, and closes a ring on it. Arrowheads lead there from afar.
func drawSurroundWarning(b *brush) {
	const arrows, ranks, spacing = 10, 4, 170
	safe, whole := b.safeRadius(), paint.CircleArc(b.Pos, b.Length)
	b.Danger.Ring(whole, b.Length-safe, b.fillColor(0.08+0.14*b.Age))
	b.Danger.GradientRing(paint.CircleArc(b.Pos, safe+50), 50, paint.Transparent, b.warningColor(0.5))
	b.Danger.Ring(paint.CircleArc(b.Pos, safe+ranks*spacing*(1-b.Age)), b.edgeWidth(), b.edgeColor())
	b.Danger.GradientRing(paint.CircleArc(b.Pos, safe), 36, b.accentColor().Fade(0.45), paint.Transparent)
	b.Danger.Ring(paint.CircleArc(b.Pos, safe), 4, b.accentColor())
	b.AddLight(b.Pos, 2.2*safe, b.accentColor().Mix(paint.White, 0.5), 1)
	for i := range arrows * ranks {
		heading := float64(i%arrows) / arrows * paint.FullTurn
		tip := b.Pos.AddPolar(heading, safe+spacing*(float64(i/arrows+1)-paint.Fract(b.Clock)))
		for _, side := range [...]float64{-0.7, 0.7} {
			b.Danger.Line(tip, tip.AddPolar(heading+side, 20), 4, b.accentColor().Fade(0.8))
		}
	}
}

// drawSurroundBlast whirls streaks round the safe circle. With flashes off, the rest of the screen barely brightens.
func drawSurroundBlast(b *brush) {
	const streaks = 70
	safe, strength := b.safeRadius(), b.fadeInOutOpacity()
	b.Danger.Ring(paint.CircleArc(b.Pos, b.Length), b.Length-safe, b.Color.Fade((0.15+b.ZeroIfFlashesOff(0.25))*strength))
	b.Danger.Ring(paint.CircleArc(b.Pos, safe+4), 4, b.DangerColor.Fade(strength))
	for i := range streaks {
		radius := safe + 16 + 800*b.Seed.Float(i)
		streak := paint.Arc{Center: b.Pos, Radius: radius, Start: paint.FullTurn*b.Seed.Float(streaks+i) + 900/radius*b.Clock, Sweep: 190 / radius}
		b.Danger.Crescent(streak, 7, paint.White.Fade(0.8*strength))
	}
}

// drawFanSpray fills a lasting fan with a stream of sprites and specks.
func drawFanSpray(b *brush) {
	strength, fan := b.fadeInOutOpacity(), paint.SectorArc(b.Pos, b.Length, b.Heading, b.Arc)
	b.Danger.GradientRing(fan, b.Length, b.Color.Fade(0.5*strength), paint.White.Fade(0.1*strength))
	b.Danger.Ring(fan, 3, b.DangerColor.Fade(strength))
	for _, side := range [...]float64{-0.5, 0.5} {
		b.Danger.Line(b.Pos, b.Pos.AddPolar(b.Heading+side*b.Arc, b.Length), 3, b.DangerColor.Fade(strength))
	}
	for i := range 4 * b.count {
		cycles := 1.8*b.Clock + b.Seed.Float(i)
		along, heading := paint.Fract(cycles), b.Heading+0.45*b.Arc*b.Seed.Derive(i).SignedFloat(int(cycles))
		pos, color := b.Pos.AddPolar(heading, b.Length*along), paint.White.Fade(strength*paint.Ramp(along, 1, 0.85)*paint.Ramp(along, 0.15, 0.3)) // the caster stays visible
		if i < b.count {
			b.Danger.Sprite(b.Sprite, paint.Pose{Pos: pos, Angle: heading}, color)
		} else {
			b.Danger.TaperedLine(paint.NewLineEnd(pos, 5, color), paint.FadedLineEnd(pos.AddPolar(heading, -50*along), 1))
		}
	}
	b.AddLight(b.Pos.AddPolar(b.Heading, b.Length/2), b.Length, b.Color, 0.5*strength)
}
