package fx

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"strings"

	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/look"
)

type routine func(*brush)

// perParticle makes a routine that calls draw once for each of a step's particles.
func perParticle(draw func(b *brush, i int)) routine {
	return func(b *brush) {
		for i := range b.count {
			draw(b, i)
		}
	}
}

// routines are the values of a step's "draw" key. effects.toml describes each.
var routines = map[string]routine{
	// shapes.go
	"afterimages": perParticle(drawAfterimages), "chevrons": drawChevrons, "clock": drawClock, "cracks": drawCracks,
	"crescent": perParticle(drawCrescent), "crosshair": drawCrosshair, "dashed-ring": drawDashedRing, "facets": perParticle(drawShieldFacets),
	"flare": drawFlare, "flash": drawFlash, "ghost": drawGhost, "glint": drawGlint, "glinting-sprite": drawGlintingSprite,
	"glow": drawGlow, "hero-echoes": drawHeroEchoes, "icon": drawIcon, "light": drawLight, "outline": drawOutline, "pillar": drawPillar,
	"puddle": drawPuddle, "rays": perParticle(drawRays), "ring": perParticle(drawRing), "shockwave": drawShockwave, "silhouette": drawSilhouette,
	"soft-ring": drawSoftRing, "sprite": drawSprite, "sprite-ring": perParticle(drawSpriteRing), "star": drawStar,
	"starburst": perParticle(drawStarburst), "converge": perParticle(drawConvergingStreaks),
	"spark-ring": perParticle(drawSparkRing),
	"trophy":     drawTrophy,
	// bursts.go
	"crack-open": drawCrackOpen, "debris": perParticle(drawDebris), "droplets": drawDroplets, "exhaust": drawExhaust,
	"fire-cloud": drawFireCloud, "fissures": perParticle(drawFissures), "flame-ring": perParticle(drawFlameRing), "flock": perParticle(drawFlock),
	"flourish": drawBossSteps, "fountain": perParticle(drawFountain), "glint-debris": perParticle(drawGlintDebris),
	"glint-field": perParticle(drawGlintField), "gusts": perParticle(drawGusts), "muzzle-flames": drawMuzzleFlames, "rift": drawRift,
	"rising-sprites": perParticle(drawRisingSprites), "rubble": perParticle(drawRubble), "seal": drawMagicCircle, "shards": drawShards, "smoke": drawSmoke,
	"sparks": perParticle(drawSparks), "speed-lines": drawSpeedLines, "splash": perParticle(drawSplash), "splash-dots": perParticle(drawSplashDots),
	"splinters": perParticle(drawSplinters), "streaks": drawStreaks, "tossed-sprites": perParticle(drawTossedSprites), "twinkles": perParticle(drawTwinkles),
	"gathering-sprites": perParticle(drawGatheringSprites),
	// strikes.go
	"bomb": drawBomb, "cored-beam": drawCoredBeam, "jet": drawJet, "lashes": drawLashes, "lightning": drawLightning,
	"ray-swipe": drawRaySwipe, "spear": drawSpear, "spin-sprite": perParticle(drawSpinSprite), "spin-trail": perParticle(drawSpinTrail),
	"storm-cloud": drawStormCloud, "swipe": drawSwipe, "tip": drawPointedTip, "tracer": drawTracer, "twisted-beam": drawTwistedBeam,
	// lines.go
	"cut": drawCut, "light-ray": drawLightRay, "sprout": drawSprout, "stab": drawStab, "zap": drawZap,
	// shots.go
	"blinking-glint": drawBlinkingGlint, "blots": drawSmallPuddles, "bonfire": drawBonfire, "bubbles": perParticle(drawBubbles),
	"crackle": drawCrackle, "crackle-trail": drawCrackleTrail, "flame-trail": perParticle(drawFlameTrail), "fumes": perParticle(drawFumes),
	"lifesteal": drawLifesteal, "lob": drawLobbedSprite, "orbit-marks": drawOrbitMarks, "orbit-trail": drawOrbitTrail,
	"orbit-twinkles": drawOrbitTwinkles, "pulsing-glint": drawPulsingGlint, "rage-flames": drawRageFlames, "rain": perParticle(drawRain),
	"ribbons": drawRibbons, "ring-wall": drawRingWall, "rising-sparks": perParticle(drawRisingSparks), "shot-sprite": drawShotSprite,
	"smell-lines": perParticle(drawSmellLines), "smoke-trail": perParticle(drawSmokeTrail), "swirl": drawSwirl, "trail": drawTrail,
	"twinkle-ring": perParticle(drawTwinkleRing), "twinkle-trail": perParticle(drawTwinkleTrail), "vapour": drawVapour, "wave": drawWave,
	"whirlpool": drawWhirlpool,
	// statuses.go
	"ball-and-chain": drawBallAndChain, "circling": perParticle(drawCircling), "foot-sprite": drawFootSprite, "rising": perParticle(drawRising),
	// bonds.go
	"band": drawBand, "fraying": perParticle(drawFraying), "strand": drawStrand, "strand-sprites": perParticle(drawStrandSprites),
	// hoops.go
	"hoop": drawHoop, "hoop-sprites": perParticle(drawHoopSprites), "hoop-warning": drawHoopWarning,
	// fires.go
	"flames": perParticle(drawFlames), "line-flames": perParticle(drawLineFlames), "fan-flames": perParticle(drawFanFlames),
	// telegraphs.go
	"circle-warning": drawCircleWarning, "crack-warning": drawCrackWarning,
	"edge-ring": drawEdgeRing, "fall-warning": drawFallWarning, "fan-warning": drawFanWarning, "lane-warning": drawLaneWarning,
	"lane-tint": drawLaneTint, "perch-warning": drawPerchWarning, "ray-warning": drawRayWarning, "sound-warning": drawSoundWarning, "spike-tips": drawSpikeTips,
	"tentacle-warning": drawTentacleWarning, "throw-warning": drawThrowWarning, "saw-warning": drawSawWarning,
	// water.go
	"breaker": drawBreaker, "breaker-warning": drawBreakerWarning, "hook-line": drawHookLine, "hook-warning": drawHookWarning,
	"landing-warning": drawLandingWarning,
	// storms.go
	"fan-spray": drawFanSpray, "path-warning": drawPathWarning, "return-warning": drawReturnWarning,
	"surround-blast": drawSurroundBlast, "surround-warning": drawSurroundWarning,
	// patterns.go
	"stipple": drawStipple,
	// attacks.go
	"fan-blast": drawFanBlast, "fitted-missile": drawScaledMissile, "floating-sprites": perParticle(drawFloatingSprites), "gashes": drawGashes,
	"ground-wave": drawGroundWave, "inward-spikes": drawInwardSpikes, "merged-outline": drawMergedOutline, "missile": drawMissile,
	"missile-trail": drawMissileTrail, "pull-rings": perParticle(drawPullRings), "pull-streaks": drawPullStreaks, "ray": drawRay,
	"ray-sprites": perParticle(drawRaySprites), "sound-waves": perParticle(drawSoundWaves), "spikes": drawSpikes, "tentacle": drawTentacle,
	"vortex": drawVortex,
}

// modifiers are routines whose changes to the State, including the step's own keys, carry over to later steps.
var modifiers = map[string]routine{
	"set": func(*brush) {}, "spread": growAndShrinkPool, "hop": applyHop, "delay": delayRandomly,
	"lag": offsetBackRandomly, "linger": applyFadeInOut, "face-orbit": faceAlongOrbit, "extend": extendLine, "second-color": useSecondColor,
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
		l.routines[name] = func(b *brush) { b.runSteps(list, allSteps) }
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

// LoadWithGroups reads NAME.toml, and then adds to its table of looks those of each NAME_GROUP.toml.
func LoadWithGroups[File, Look any](l *Library, name string, into *File, looks *map[string]*Look) error {
	return errors.Join(l.Load(name, into), LoadGroups(l, name, "look", looks))
}

// LoadGroups adds to looks the rows of each NAME_GROUP.toml, which may hold only the one table.
func LoadGroups[Look any](l *Library, name, table string, looks *map[string]*Look) (err error) {
	if *looks == nil {
		*looks = map[string]*Look{}
	}
	for _, file := range l.GroupFiles(name) {
		var group map[string]map[string]*Look
		err = errors.Join(err, l.Load(file, &group))
		maps.Copy(*looks, group[table])
		if delete(group, table); len(group) > 0 {
			err = errors.Join(err, fmt.Errorf("looks/%s.toml: a group file holds only [%s.NAME] tables", file, table))
		}
	}
	return err
}

// GroupFiles lists each NAME_GROUP.toml, by the name that Load takes.
func (l *Library) GroupFiles(name string) []string {
	files, _ := fs.Glob(l.files, "looks/"+name+"_*.toml") // Glob fails only on a bad pattern
	for i, file := range files {
		files[i] = strings.TrimSuffix(path.Base(file), ".toml")
	}
	return files
}

func (l *Library) prepareStep(s *Step) error {
	const maxCount = 256 // a count can depend on a radius, which mods can make huge
	if s.Count < 0 || s.Limit < 0 || s.Spacing < 0 {
		return errors.New("count, limit and spacing can't be negative")
	}
	s.Alpha, s.Limit = cmp.Or(s.Alpha, 1), min(cmp.Or(s.Limit, maxCount), maxCount)
	s.brush, s.isModifier = &l.brush, modifiers[s.Draw] != nil
	s.resizes = cmp.Or(s.Size, s.Scale, s.Reach, s.From, s.FromScale) != 0
	return errors.Join(look.LookUpName(&s.routine, "routine", s.Draw, l.routines), look.LookUpName(&s.layer, "layer", s.Layer, layer.IDs))
}
