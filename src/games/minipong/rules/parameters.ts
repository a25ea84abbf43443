import type { ParameterDefinition } from '@/engine/parameters';

const BALL_SPEED: ParameterDefinition = {
  key: 'ballSpeed',
  unit: 'cm/s',
  min: 150,
  max: 1200,
  step: 10,
  default: 400,
};
const PADDLE_WIDTH: ParameterDefinition = {
  key: 'paddleWidth',
  unit: 'cm',
  min: 50,
  max: 300,
  step: 5,
  default: 150,
};
const BALL_COUNT: ParameterDefinition = {
  key: 'balls',
  unit: '',
  min: 1,
  max: 20_000,
  step: 1,
  default: 20,
  isInteger: true,
  isLogarithmic: true,
};
const PADDLE_PARAMETERS = [BALL_SPEED, PADDLE_WIDTH];
const SWARM_PARAMETERS = [BALL_COUNT, BALL_SPEED];

export function getParameters(mode: string): readonly ParameterDefinition[] {
  return mode === 'swarm' ? SWARM_PARAMETERS : PADDLE_PARAMETERS;
}
