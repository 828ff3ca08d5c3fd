package archive

import (
	"context"

	"altair/game/history"
	"altair/game/profile"
)

// Past is a whole history, summed up.
type Past struct {
	Nights  []history.Night // oldest first
	Runs    int             // that the player was in
	Bests   history.Bests
	Friends []history.Friend
}

// Read takes in a history folder, which a Book may be writing. It reads every night, so a window
// calls it in the background. Progress may be nil.
func Read(ctx context.Context, dir string, progress func(read, of int)) (Past, error) {
	s := shelf{dir: dir, tell: func(string) {}}
	return s.past(ctx, progress)
}

// Read is the function Read, with all that has been noted.
func (b *Book) Read(ctx context.Context, progress func(read, of int)) (Past, error) {
	b.flush()
	return b.shelf.past(ctx, progress)
}

func (s *shelf) past(ctx context.Context, progress func(read, of int)) (Past, error) {
	volumes, err := s.all(ctx, progress)
	past := Past{Bests: indexOf(volumes).Bests}
	for _, v := range volumes {
		past.Nights = append(past.Nights, v.Night)
		for i := range v.Runs {
			if v.Runs[i].Own() != nil {
				past.Runs++
			}
		}
	}
	past.Friends = history.Friends(past.Nights)
	return past, err
}

// Tonight is a session's runs with the rest of their night: the runs of the evening's earlier
// sessions, and the records broken. It waits for the disk, and if that fails gives what it was given.
func (b *Book) Tonight(sitting history.Night) history.Night {
	b.flush()
	if len(sitting.Runs) == 0 {
		return sitting
	}
	whole := b.shelf.nightOf(sitting.Runs[0].ID)
	for _, run := range sitting.Runs {
		whole.Put(run)
	}
	return whole
}

// nightOf is empty unless the run is in a recent night that can be read.
func (s *shelf) nightOf(run profile.RunID) history.Night {
	x, _ := indexFormat.Peek(s.indexPath())
	name, recent := x.Value.Recent.NightOf(run)
	if !recent {
		return history.Night{}
	}
	loaded, _ := nightFormat.Peek(s.nightPath(name))
	return loaded.Value
}
