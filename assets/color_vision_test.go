package assets

import (
	"image/color"
	"math"
	"testing"
)

// visionModel converts linear RGB to what someone with that kind of vision sees.
type visionModel [3][3]float64

// The deficiencies are Machado, Oliveira and Fernandes's (2009), at their most severe.
var visionModels = map[string]visionModel{
	"typical": {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protan":  {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deutan":  {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"tritan":  {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

// lab is a colour as seen, in CIELAB.
func (e visionModel) lab(c color.RGBA) (l, a, b float64) {
	var seen [3]float64
	for i, row := range e {
		for j, channel := range [...]uint8{c.R, c.G, c.B} {
			seen[i] += row[j] * math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
		}
		seen[i] = min(max(seen[i], 0), 1)
	}
	mix := func(r, g, b float64) float64 { return math.Cbrt((r*seen[0] + g*seen[1] + b*seen[2]) / (r + g + b)) }
	x, y, z := mix(0.4124, 0.3576, 0.1805), mix(0.2126, 0.7152, 0.0722), mix(0.0193, 0.1192, 0.9505)
	return 116*y - 16, 500 * (x - y), 200 * (y - z)
}

// distance is about 2 for colours that can just be told apart.
func (e visionModel) distance(one, other color.RGBA) float64 {
	l1, a1, b1 := e.lab(one)
	l2, a2, b2 := e.lab(other)
	return math.Hypot(l1-l2, math.Hypot(a1-a2, b1-b2))
}

// visionsByPalette lists the kinds of vision that each palette is for.
var visionsByPalette = map[Palette][]string{
	Standard: {"typical"}, RedGreen: {"typical", "protan", "deutan"}, BlueYellow: {"typical", "tritan"},
}

func TestEachPaletteSeparatesTeamsAndDangerForItsVisionTypes(t *testing.T) {
	const betweenTeams, fromDanger = 80, 35
	for palette, names := range visionsByPalette {
		red, blue, danger := palette.TeamColor(0), palette.TeamColor(1), palette.DangerColor()
		for _, name := range names {
			e, where := visionModels[name], PaletteKeys[palette]+" to "+name+" eyes"
			if d := e.distance(red, blue); d < betweenTeams {
				t.Errorf("%s: the teams are %.0f apart", where, d)
			}
			if d := min(e.distance(red, danger), e.distance(blue, danger)); d < fromDanger {
				t.Errorf("%s: a team is %.0f from danger", where, d)
			}
		}
	}
}

func TestEachPaletteSeparatesSeatsAndDangerForItsVisionTypes(t *testing.T) {
	const party, inParty, beyondParty, fromDanger, lightness = 4, 40, 25, 35, 45
	for palette, names := range visionsByPalette {
		for _, name := range names {
			e, where := visionModels[name], PaletteKeys[palette]+" to "+name+" eyes"
			for seat := range standardSeatColors {
				if l, _, _ := e.lab(palette.SeatColor(seat)); l < lightness {
					t.Errorf("%s: seat %d has a lightness of %.0f, which is too dark to see", where, seat, l)
				}
				if d := e.distance(palette.SeatColor(seat), palette.DangerColor()); d < fromDanger {
					t.Errorf("%s: seat %d is %.0f from danger", where, seat, d)
				}
				for other := range seat {
					if d := e.distance(palette.SeatColor(seat), palette.SeatColor(other)); d < beyondParty || seat < party && d < inParty {
						t.Errorf("%s: seats %d and %d are %.0f apart", where, other, seat, d)
					}
				}
			}
		}
	}
}

// A colour-blind guest may not have found the setting yet.
func TestTheStandardSeatsDifferToEveryKindOfVisionAndNoneLooksLikeDanger(t *testing.T) {
	const apart, fromDanger = 15, 60
	for seat, clr := range standardSeatColors {
		if d := visionModels["typical"].distance(clr, Danger); d < fromDanger {
			t.Errorf("seat %d is %.0f from danger", seat, d)
		}
		for name, e := range visionModels {
			for other := range seat {
				if d := e.distance(clr, standardSeatColors[other]); d < apart {
					t.Errorf("to %s eyes, seats %d and %d are %.0f apart", name, other, seat, d)
				}
			}
		}
	}
}

func TestVisionModelsConfuseTheExpectedColors(t *testing.T) {
	green, yellow, cyan := standardSeatColors[2], standardSeatColors[3], rgb(0x5cf0e6)
	for name, pair := range map[string][2]color.RGBA{"protan": {green, yellow}, "deutan": {green, yellow}, "tritan": {green, cyan}} {
		theirs, typical := visionModels[name].distance(pair[0], pair[1]), visionModels["typical"].distance(pair[0], pair[1])
		if theirs > typical/2 {
			t.Errorf("%s eyes put %v %.0f apart, and typical ones %.0f", name, pair, theirs, typical)
		}
	}
}
