package wire

import (
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"fmt"
	"io"

	"altair/data"
)

const (
	// chunkSize is small enough that a snapshot never delays the inputs queued behind it.
	chunkSize = 1024
	// maxSnapshotBytes limits what a guest will download from a host.
	maxSnapshotBytes = 1 << 20

	maxRuleFiles = 2 * data.MaxFiles // the built-in ones, and the edits
	maxRuleBytes = 2 * data.MaxEditBytes
)

// JoinSnapshot is a world and everything that a guest needs to continue it. It is sent in chunks.
type JoinSnapshot struct {
	Session uint64
	Term    Term
	Rules   []byte // from PackRules; empty if the guest has them already
	World   []byte
}

func (s *JoinSnapshot) serialise(c *coder) {
	codeUvarint(c, &s.Session)
	s.Term.serialise(c)
	c.codeBytes(&s.Rules)
	c.codeBytes(&s.World)
}

func (s *JoinSnapshot) Encode() []byte {
	var c coder
	s.serialise(&c)
	return c.bytes
}

// Chunks encodes the snapshot and splits it up for the reliable lane.
func (s *JoinSnapshot) Chunks() (chunks []Chunk) {
	encoded := s.Encode()
	for offset := 0; offset < len(encoded); offset += chunkSize {
		chunks = append(chunks, Chunk{Offset: offset, Total: len(encoded), Bytes: encoded[offset:min(offset+chunkSize, len(encoded))]})
	}
	return chunks
}

// DecodeJoinSnapshot parses the concatenated chunks.
func DecodeJoinSnapshot(encoded []byte) (*JoinSnapshot, error) {
	var s JoinSnapshot
	if err := decodeAll(encoded, s.serialise); err != nil {
		return nil, fmt.Errorf("join snapshot: %w", err)
	}
	return &s, nil
}

// Chunk is part of a JoinSnapshot. Offset 0 starts a new snapshot.
type Chunk struct {
	Offset, Total int
	Bytes         []byte
}

func (m *Chunk) serialise(c *coder) {
	codeBounded(c, &m.Offset, maxSnapshotBytes)
	codeBounded(c, &m.Total, maxSnapshotBytes)
	c.codeBytes(&m.Bytes)
}

// RulesID is a hash of a set of rule files.
type RulesID [16]byte

func HashRules(rules *data.Rules) RulesID {
	sum := sha256.Sum256(encodeFiles(rules.Files()))
	return RulesID(sum[:len(RulesID{})])
}

// PackRules returns the rule files, compressed.
func PackRules(rules *data.Rules) []byte { return compressFiles(rules.Files()) }

func compressFiles(files []data.File) []byte {
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.DefaultCompression) // fails only on a bad level
	_, _ = packer.Write(encodeFiles(files))                         // writing to a buffer can't fail
	packer.Close()
	return packed.Bytes()
}

// UnpackRules loads and checks a host's rule files.
func UnpackRules(packed []byte) (*data.Rules, error) {
	plain, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), maxRuleBytes))
	if err != nil {
		return nil, fmt.Errorf("rule files: %w", err)
	}
	var files []data.File
	if err := decodeAll(plain, func(c *coder) { codeFiles(c, &files) }); err != nil {
		return nil, fmt.Errorf("rule files: %w", err)
	}
	return data.LoadFromHost(files)
}

func encodeFiles(files []data.File) []byte {
	var c coder
	codeFiles(&c, &files)
	return c.bytes
}

func codeFiles(c *coder, files *[]data.File) {
	codeList(c, files, maxRuleFiles, func(c *coder, file *data.File) {
		c.codeString(&file.Name)
		c.codeString(&file.Text)
	})
}
