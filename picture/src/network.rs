//! The convolutional network that says what a patch shows.

use std::sync::LazyLock;

use ndarray::Array2;

use crate::patch::{Patch, SIDE};

/// The class of an empty cell, a zero, pencil marks, and what shows through the page.
pub const BLANK: usize = 0;
/// The class of a printed 1. The other digits follow it.
pub const PRINTED: usize = 1;
/// The class of a handwritten 1. The other digits follow it.
pub const WRITTEN: usize = 10;
/// The class of a digit that is the wrong way up.
pub const TURNED: usize = 19;
/// How many classes there are.
pub const CLASSES: usize = 20;

/// A convolution over a square. One whose kernel covers its whole input is a dense layer.
#[derive(Clone, Copy)]
pub struct Layer {
    side: usize,
    /// Channels in.
    pub inputs: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
    /// Channels out.
    pub outputs: usize,
}

/// From the patch to the classes. Each layer but the last is followed by a rectifier.
pub const LAYERS: [Layer; 6] = [
    Layer { side: SIDE, inputs: 1, kernel: 5, stride: 2, padding: 2, outputs: 16 },
    Layer { side: 16, inputs: 16, kernel: 3, stride: 2, padding: 1, outputs: 32 },
    Layer { side: 8, inputs: 32, kernel: 3, stride: 1, padding: 1, outputs: 32 },
    Layer { side: 8, inputs: 32, kernel: 3, stride: 2, padding: 1, outputs: 64 },
    Layer { side: 4, inputs: 64, kernel: 4, stride: 1, padding: 0, outputs: 96 },
    Layer { side: 1, inputs: 96, kernel: 1, stride: 1, padding: 0, outputs: CLASSES },
];

impl Layer {
    /// The values under the kernel, and a constant 1 for the bias.
    pub const fn window(self) -> usize {
        self.kernel * self.kernel * self.inputs + 1
    }

    /// The values that one patch has at this layer's input.
    pub const fn input_length(self) -> usize {
        self.side * self.side * self.inputs
    }

    const fn output_side(self) -> usize {
        (self.side + 2 * self.padding - self.kernel) / self.stride + 1
    }

    /// Calls `run` with the start in the input, the start among the windows, and the length, of
    /// each run of values that a window takes from the input.
    pub fn for_each_run(self, patches: usize, mut run: impl FnMut(usize, usize, usize)) {
        let Self { side, inputs, kernel, stride, padding, .. } = self;
        let inside =
            |at: usize| (at * stride).max(padding)..(at * stride + kernel).min(side + padding);
        let mut window = 0;
        for patch in 0..patches {
            for y in 0..self.output_side() {
                for x in 0..self.output_side() {
                    let columns = inside(x);
                    for row in inside(y) {
                        let from = (patch * side + row - padding) * side + columns.start - padding;
                        let to = (row - y * stride) * kernel + columns.start - x * stride;
                        run(from * inputs, window + to * inputs, columns.len() * inputs);
                    }
                    window += self.window();
                }
            }
        }
    }

    /// A row for each place of the kernel, which makes the convolution one product of matrices.
    pub fn windows(self, input: &[f32]) -> Array2<f32> {
        let patches = input.len() / self.input_length();
        let mut windows = Array2::zeros((patches * self.output_side().pow(2), self.window()));
        let values = windows.as_slice_mut().expect("a new matrix is contiguous");
        self.for_each_run(patches, |from, to, length| {
            values[to..to + length].copy_from_slice(&input[from..from + length]);
        });
        windows.column_mut(self.window() - 1).fill(1.0);
        windows
    }
}

/// For each layer, a matrix of [`Layer::window`] rows and [`Layer::outputs`] columns.
pub struct Network(pub Vec<Array2<f32>>);

/// The weights that `train` in `picture/lab` wrote.
pub(crate) static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

impl Network {
    /// Reads each layer's scale, as a little-endian `f32`, and then its weights as `i8`s.
    pub fn from_bytes(mut bytes: &[u8]) -> Self {
        Self(Vec::from(LAYERS.map(|layer| {
            let (scale, weights) = bytes.split_first_chunk().expect("every layer has weights");
            bytes = &weights[layer.window() * layer.outputs..];
            Array2::from_shape_fn((layer.window(), layer.outputs), |(row, column)| {
                f32::from(weights[row * layer.outputs + column] as i8) * f32::from_le_bytes(*scale)
            })
        })))
    }

    /// The chance of each class, patch after patch. `keep` is handed each layer's windows.
    pub fn run(&self, mut values: Vec<f32>, mut keep: impl FnMut(Array2<f32>)) -> Vec<f32> {
        for (n, (layer, weights)) in LAYERS.iter().zip(&self.0).enumerate() {
            let windows = layer.windows(&values);
            values = windows.dot(weights).into_raw_vec_and_offset().0;
            if n + 1 < LAYERS.len() {
                values.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            keep(windows);
        }
        for scores in values.chunks_mut(CLASSES) {
            let best = scores.iter().copied().fold(f32::MIN, f32::max);
            scores.iter_mut().for_each(|score| *score = (*score - best).max(-30.0).exp());
            let total: f32 = scores.iter().sum();
            scores.iter_mut().for_each(|score| *score /= total);
        }
        values
    }

    /// The chance of each class for each patch.
    pub(crate) fn classify(&self, patches: &[Patch]) -> Vec<[f32; CLASSES]> {
        let batches = patches.chunks(16).map(|batch| {
            self.run(batch.iter().flat_map(|patch| &patch.ink).copied().collect(), drop)
        });
        batches.flat_map(|chances| chances.as_chunks().0.to_vec()).collect()
    }
}
