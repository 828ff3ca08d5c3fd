package home

import (
	"fmt"
	"log/slog"
	"slices"

	"altair/data"
	"altair/data/store"
	"altair/game/world"
)

const mostGameTypes = 32

// GameType is one of the rules' game types, on terms that a player changed and named.
type GameType struct {
	Name  world.Name
	Base  string // a key
	Terms data.Terms
}

var gameTypesFormat = store.Format[savedTypes]{
	Title:   "list of game types",
	Heading: "Game types saved in ALTAIR's lobby. Times are in seconds.",
	Version: 1,
	Largest: largestFile,
	Check:   func(file *savedTypes) error { return file.Types.check() },
}

func (p place) gameTypesPath() string { return p.path("game-types", ".toml") }

// GameTypes reads a small file. Its error is fit to show.
func (p *Player) GameTypes() (types []GameType, err error) {
	store.Sweep(p.gameTypesPath())
	loaded, err := gameTypesFormat.Load(p.gameTypesPath())
	if err != nil {
		return nil, fmt.Errorf("your game types cannot be read: %s", store.Cause(err))
	}
	if loaded.Notice != "" {
		slog.Warn(loaded.Notice)
	}
	for i := range loaded.Value.Types {
		types = append(types, loaded.Value.Types[i].opened())
	}
	return types, nil
}

// SaveGameTypes replaces them all, at once. Its error is fit to show.
func (p *Player) SaveGameTypes(types []GameType) error {
	var file savedTypes
	for i := range types {
		file.Types = append(file.Types, savedTypeOf(&types[i]))
	}
	if err := gameTypesFormat.Save(p.gameTypesPath(), file); err != nil {
		return fmt.Errorf("your game types cannot be saved: %s", store.Cause(err))
	}
	return nil
}

// addGameTypes takes those whose names are new, as far as there is room.
func (p *Player) addGameTypes(arrivals typeList) error {
	if len(arrivals) == 0 {
		return nil
	}
	loaded, err := gameTypesFormat.Load(p.gameTypesPath())
	if err != nil {
		return err
	}
	types := loaded.Value.Types
	for _, arrival := range arrivals {
		if len(types) < mostGameTypes && !slices.ContainsFunc(types, func(t savedType) bool { return t.Name == arrival.Name }) {
			types = append(types, arrival)
		}
	}
	return gameTypesFormat.Save(p.gameTypesPath(), savedTypes{types})
}

type savedTypes struct {
	Types typeList `toml:"types,omitempty"`
}

type typeList []savedType

func (l typeList) check() error {
	if len(l) > mostGameTypes {
		return fmt.Errorf("there is room for %d, so delete one first", mostGameTypes)
	}
	for i := range l {
		if err := l[i].check(); err != nil {
			return err
		}
	}
	return nil
}
