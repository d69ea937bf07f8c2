//! Backpropagation, and Adam's steps.

use ndarray::{Array2, Zip};
use samurai_picture::stages::{CLASSES, LAYERS, Network};
use samurai_picture_lab::Chance;

use crate::examples::Example;

pub struct Learner {
    network: Network,
    /// For each layer, running means of the gradient and of its square.
    moments: Vec<[Array2<f32>; 2]>,
}

const WEIGHT_DECAY: f32 = 0.03;

impl Learner {
    pub fn new(chance: &mut Chance) -> Self {
        let shapes = LAYERS.map(|layer| (layer.window(), layer.outputs));
        let weights = shapes.map(|shape| {
            Array2::from_shape_simple_fn(shape, || chance.around((2.0 / shape.0 as f32).sqrt()))
        });
        let moments = shapes.map(|shape| [Array2::zeros(shape), Array2::zeros(shape)]);
        Self { network: Network(weights.into()), moments: moments.into() }
    }

    /// The batch's mean cross-entropy, and its gradient for each layer.
    fn gradients(&self, batch: &[Example]) -> (f32, Vec<Array2<f32>>) {
        let input = batch.iter().flat_map(|example| &example.patch.ink).copied().collect();
        let mut windows = Vec::new();
        let mut errors = self.network.run(input, |layer| windows.push(layer));
        let mut loss = 0.0;
        for (chances, example) in errors.chunks_mut(CLASSES).zip(batch) {
            loss -= chances[example.class].ln();
            chances[example.class] -= 1.0;
            chances.iter_mut().for_each(|error| *error /= batch.len() as f32);
        }
        let mut gradients = Vec::new();
        for (n, (layer, windows)) in LAYERS.iter().zip(windows).enumerate().rev() {
            let output = Array2::from_shape_vec((windows.nrows(), layer.outputs), errors).unwrap();
            gradients.insert(0, windows.t().dot(&output));
            if n == 0 {
                break;
            }
            let spread = output.dot(&self.network.0[n].t());
            let (spread, inputs) = (spread.as_slice().unwrap(), windows.as_slice().unwrap());
            errors = vec![0.0; batch.len() * layer.input_length()];
            layer.for_each_run(batch.len(), |from, to, length| {
                let run = spread[to..to + length].iter().zip(&inputs[to..to + length]);
                for (error, (&share, &input)) in errors[from..from + length].iter_mut().zip(run) {
                    // A rectifier that gave 0 passes nothing back.
                    *error += if input > 0.0 { share } else { 0.0 };
                }
            });
        }
        (loss / batch.len() as f32, gradients)
    }

    /// Takes one step, and returns the loss before it.
    pub fn learn(&mut self, batch: &[Example], rate: f32) -> f32 {
        let (loss, gradients) = self.gradients(batch);
        let layers = self.network.0.iter_mut().zip(&mut self.moments).zip(&gradients);
        for ((weights, [means, squares]), gradients) in layers {
            let each = Zip::from(weights).and(means).and(squares).and(gradients);
            each.for_each(|weight, mean, square, &gradient| {
                // Numbers that fade to nearly nothing are very slow to compute with.
                let gradient = gradient + 1e-12;
                *mean += 0.1 * (gradient - *mean);
                *square += 0.005 * (gradient * gradient - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-7) + WEIGHT_DECAY * *weight);
            });
        }
        loss
    }

    /// What [`Network::from_bytes`] reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for weights in &self.network.0 {
            let scale = weights.fold(0.0, |most: f32, weight| most.max(weight.abs())) / 127.0;
            bytes.extend(scale.to_le_bytes());
            bytes.extend(weights.iter().map(|weight| (weight / scale).round() as i8 as u8));
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use samurai_picture_lab::Font;

    use super::*;
    use crate::examples::{Fonts, page};

    #[test]
    fn a_batch_is_learned_and_the_saved_weights_still_know_it() {
        let mut chance = Chance::new(1);
        let batch =
            &page(&Fonts { print: Font::bundled(), hand: Font::bundled() }, &mut chance)[..16];
        let mut learner = Learner::new(&mut chance);
        let losses: Vec<f32> = (0..60).map(|_| learner.learn(batch, 5e-4)).collect();
        learner.network = Network::from_bytes(&learner.to_bytes());
        assert!(losses[0] > 2.0 && learner.gradients(batch).0 < 0.1, "{losses:?}");
    }
}
