package fx

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"

	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/look"
)

type routine func(*brush)

// each makes a routine out of a function that draws the i-th of a step's count particles.
func each(draw func(b *brush, i int)) routine {
	return func(b *brush) {
		for i := range b.count {
			draw(b, i)
		}
	}
}

// routines are the values of a step's "draw" key. effects.toml describes each.
var routines = map[string]routine{
	// shapes.go
	"afterimages": each(drawAfterimages), "chevrons": drawChevrons, "clock": drawClock, "cracks": drawCracks,
	"crescent": each(drawCrescent), "crosshair": drawCrosshair, "dashed-ring": drawDashedRing, "facets": each(drawFacets),
	"flare": drawFlare, "flash": drawFlash, "ghost": drawGhost, "glint": drawGlint, "glinting-sprite": drawGlintingSprite,
	"glow": drawGlow, "hero-echoes": drawHeroEchoes, "icon": drawIcon, "light": drawLight, "outline": drawOutline, "pillar": drawPillar,
	"puddle": drawPuddle, "rays": each(drawRays), "ring": each(drawRing), "shockwave": drawShockwave, "silhouette": drawSilhouette,
	"soft-ring": drawSoftRing, "sprite": drawSprite, "sprite-ring": each(drawSpriteRing), "star": drawStar,
	"starburst": each(drawStarburst), "trophy": drawTrophy,
	// bursts.go
	"crack-open": drawCrackOpen, "debris": each(drawDebris), "droplets": drawDroplets, "exhaust": drawExhaust,
	"fire-cloud": drawFireCloud, "fissures": each(drawFissures), "flame-ring": each(drawFlameRing), "flock": each(drawFlock),
	"flourish": drawFlourish, "fountain": each(drawFountain), "glint-debris": each(drawGlintDebris),
	"glint-field": each(drawGlintField), "gusts": each(drawGusts), "muzzle-flames": drawMuzzleFlames, "rift": drawRift,
	"rising-sprites": each(drawRisingSprites), "rubble": each(drawRubble), "seal": drawSeal, "shards": drawShards, "smoke": drawSmoke,
	"sparks": each(drawSparks), "speed-lines": drawSpeedLines, "splash": each(drawSplash), "splash-dots": each(drawSplashDots),
	"splinters": each(drawSplinters), "streaks": drawStreaks, "tossed-sprites": each(drawTossedSprites), "twinkles": each(drawTwinkles),
	// strikes.go
	"bomb": drawBomb, "cored-beam": drawCoredBeam, "jet": drawJet, "lashes": drawLashes, "lightning": drawLightning,
	"ray-swipe": drawRaySwipe, "spear": drawSpear, "spin-sprite": each(drawSpinSprite), "spin-trail": each(drawSpinTrail),
	"storm-cloud": drawStormCloud, "swipe": drawSwipe, "tip": drawTip, "tracer": drawTracer, "twisted-beam": drawTwistedBeam,
	// shots.go
	"blinking-glint": drawBlinkingGlint, "blots": drawBlots, "bonfire": drawBonfire, "bubbles": each(drawBubbles),
	"crackle": drawCrackle, "crackle-trail": drawCrackleTrail, "flame-trail": each(drawFlameTrail), "fumes": each(drawFumes),
	"lifesteal": drawLifesteal, "lob": drawLob, "orbit-marks": drawOrbitMarks, "orbit-trail": drawOrbitTrail,
	"orbit-twinkles": drawOrbitTwinkles, "pulsing-glint": drawPulsingGlint, "rage-flames": drawRageFlames, "rain": each(drawRain),
	"ribbons": drawRibbons, "ring-wall": drawRingWall, "rising-sparks": each(drawRisingSparks), "shot-sprite": drawShotSprite,
	"smell-lines": each(drawSmellLines), "smoke-trail": each(drawSmokeTrail), "swirl": drawSwirl, "trail": drawTrail,
	"twinkle-ring": each(drawTwinkleRing), "twinkle-trail": each(drawTwinkleTrail), "vapour": drawVapour, "wave": drawWave,
	"whirlpool": drawWhirlpool,
	// telegraphs.go
	"circle-warning": drawCircleWarning, "crack-warning": drawCrackWarning,
	"edge-ring": drawEdgeRing, "fall-warning": drawFallWarning, "fan-warning": drawFanWarning, "lane-warning": drawLaneWarning,
	"perch-warning": drawPerchWarning, "ray-warning": drawRayWarning, "sound-warning": drawSoundWarning, "spike-tips": drawSpikeTips,
	"tentacle-warning": drawTentacleWarning, "throw-warning": drawThrowWarning,
	// attacks.go
	"fan-blast": drawFanBlast, "fitted-missile": drawFittedMissile, "floating-sprites": each(drawFloatingSprites), "gashes": drawGashes,
	"ground-wave": drawGroundWave, "inward-spikes": drawInwardSpikes, "merged-outline": drawMergedOutline, "missile": drawMissile,
	"missile-trail": drawMissileTrail, "pull-rings": each(drawPullRings), "pull-streaks": drawPullStreaks, "ray": drawRay,
	"ray-sprites": each(drawRaySprites), "sound-waves": each(drawSoundWaves), "spikes": drawSpikes, "tentacle": drawTentacle,
	"vortex": drawVortex,
}

// modifiers are routines whose changes to the State, including the step's own keys, carry over to later steps.
var modifiers = map[string]routine{
	"set": func(*brush) {}, "spread": spreadPool, "hop": hop, "delay": delayRandomly,
	"lag": lagRandomly, "linger": fadeInAndOut, "face-orbit": faceAlongOrbit,
}

// Library loads look files that have steps. Their steps can name a routine, or one of the lists in steps.toml.
type Library struct {
	files    fs.FS
	atlas    *atlas.Atlas
	routines map[string]routine
	brush    brush // shared by all the steps, so that drawing doesn't allocate
}

// NewLibrary reads steps.toml from a tree that is laid out like assets.Files. Its lists can't name each other, so they can't loop.
func NewLibrary(files fs.FS, a *atlas.Atlas) (*Library, error) {
	l := &Library{files: files, atlas: a, routines: maps.Clone(routines)}
	maps.Copy(l.routines, modifiers)
	var lists map[string]Steps
	err := l.Load("steps", &lists)
	for name, list := range lists {
		if l.routines[name] != nil {
			err = errors.Join(err, fmt.Errorf("looks/steps.toml: %s is already a routine", name))
		}
		l.routines[name] = func(b *brush) { b.run(list) }
	}
	return l, err
}

// Load is look.Load, and also prepares the file's steps for drawing.
func (l *Library) Load(name string, into any) error {
	if err := look.Load(l.files, name, l.atlas, into); err != nil {
		return err
	}
	return look.Walk(name, into, l.prepareStep)
}

func (l *Library) prepareStep(s *Step) error {
	const maxCount = 256 // a count can depend on a radius, which mods can make huge
	if s.Count < 0 || s.Limit < 0 || s.Spacing < 0 {
		return errors.New("count, limit and spacing can't be negative")
	}
	s.Alpha, s.Limit = cmp.Or(s.Alpha, 1), min(cmp.Or(s.Limit, maxCount), maxCount)
	s.brush, s.isModifier = &l.brush, modifiers[s.Draw] != nil
	s.resizes = cmp.Or(s.Size, s.Scale, s.Reach, s.From, s.FromScale) != 0
	return errors.Join(look.Choose(&s.routine, "routine", s.Draw, l.routines), look.Choose(&s.layer, "layer", s.Layer, layer.IDs))
}
