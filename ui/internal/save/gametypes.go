package save

import (
	"fmt"
	"log/slog"
	"slices"

	"altair/data"
	"altair/data/store"
	"altair/game/world"
)

const maxGameTypes = 32

// GameType is one of the rules' game types, on terms that a player changed and named.
type GameType struct {
	Name       world.Name
	Base       string // a key
	MatchRules data.MatchRules
}

var gameTypesFormat = store.Format[gameTypesFile]{
	Title:         "list of game types",
	HeaderComment: "Game types saved in ALTAIR's lobby. Times are in seconds.",
	Version:       1,
	MaxSize:       maxFileBytes,
	Check:         func(file *gameTypesFile) error { return file.Types.validate() },
}

func (p playerFiles) gameTypesPath() string { return p.path("game-types", ".toml") }

// GameTypes reads a small file. Its error is fit to show.
func (p *Player) GameTypes() (types []GameType, err error) {
	store.RemoveTempFiles(p.gameTypesPath())
	loaded, err := gameTypesFormat.Load(p.gameTypesPath())
	if err != nil {
		return nil, fmt.Errorf("your game types cannot be read: %s", store.ShortCause(err))
	}
	if loaded.Notice != "" {
		slog.Warn(loaded.Notice)
	}
	for i := range loaded.Value.Types {
		types = append(types, loaded.Value.Types[i].toGameType())
	}
	return types, nil
}

// SaveGameTypes replaces them all, at once. Its error is fit to show.
func (p *Player) SaveGameTypes(types []GameType) error {
	var file gameTypesFile
	for i := range types {
		file.Types = append(file.Types, newSavedGameType(&types[i]))
	}
	if err := gameTypesFormat.Save(p.gameTypesPath(), file); err != nil {
		return fmt.Errorf("your game types cannot be saved: %s", store.ShortCause(err))
	}
	return nil
}

// addGameTypes takes those whose names are new, as far as there is room.
func (p *Player) addGameTypes(imported gameTypeList) error {
	if len(imported) == 0 {
		return nil
	}
	loaded, err := gameTypesFormat.Load(p.gameTypesPath())
	if err != nil {
		return err
	}
	types := loaded.Value.Types
	for _, incoming := range imported {
		if len(types) < maxGameTypes && !slices.ContainsFunc(types, func(t savedGameType) bool { return t.Name == incoming.Name }) {
			types = append(types, incoming)
		}
	}
	return gameTypesFormat.Save(p.gameTypesPath(), gameTypesFile{types})
}

type gameTypesFile struct {
	Types gameTypeList `toml:"types,omitempty"`
}

type gameTypeList []savedGameType

func (l gameTypeList) validate() error {
	if len(l) > maxGameTypes {
		return fmt.Errorf("there is room for %d, so delete one first", maxGameTypes)
	}
	for i := range l {
		if err := l[i].validate(); err != nil {
			return err
		}
	}
	return nil
}
