/** Stands for the libraries behind conf's schemas and migrations, which Trigal doesn't use. They take 35 ms to load. */

function fail() {
  throw new Error('ajv and semver are left out of the bundle: see scripts/substitutes/index.js.');
}

const missing = new Proxy(fail, { get: fail, construct: fail });

export { missing as default, missing as Ajv2020 };
