import { Duration, RemovalPolicy } from "aws-cdk-lib";
import * as gateway from "aws-cdk-lib/aws-apigatewayv2";
import { HttpLambdaIntegration, WebSocketLambdaIntegration } from "aws-cdk-lib/aws-apigatewayv2-integrations";
import * as dynamodb from "aws-cdk-lib/aws-dynamodb";
import * as lambda from "aws-cdk-lib/aws-lambda";
import { LogGroup, RetentionDays } from "aws-cdk-lib/aws-logs";
import { Construct } from "constructs";
import { join } from "node:path";
import {
  environmentFor,
  FUNCTIONS,
  HTTP_ROUTES,
  SOCKET_STAGE,
  TABLE_NAMES,
  TABLES,
  type FunctionName,
  type Key,
  type TableName,
} from "./system.ts";

const attribute = ({ name, type }: Key): dynamodb.Attribute => ({
  name,
  type: type === "S" ? dynamodb.AttributeType.STRING : dynamodb.AttributeType.NUMBER,
});

/** The tables, the functions and both APIs. */
export class Backend extends Construct {
  readonly httpApi: gateway.HttpApi;
  readonly socketApi: gateway.WebSocketApi;
  readonly #socketStage: gateway.WebSocketStage;
  readonly #tables: Record<TableName, dynamodb.Table>;

  /** `bundles` holds a folder for each function. */
  constructor(scope: Construct, id: string, bundles: string) {
    super(scope, id);
    this.#tables = {
      Events: this.#table("Events"),
      Players: this.#table("Players"),
      Watchers: this.#table("Watchers"),
    };

    // No access logs: they fail a first deployment on an account that has no logging role.
    this.socketApi = new gateway.WebSocketApi(this, "SocketApi");
    this.#socketStage = new gateway.WebSocketStage(this, "SocketStage", {
      webSocketApi: this.socketApi,
      stageName: SOCKET_STAGE,
      autoDeploy: true,
    });
    this.socketApi.addRoute("$default", {
      integration: new WebSocketLambdaIntegration("Socket", this.#function("socket", bundles)),
    });

    const integration = new HttpLambdaIntegration("Http", this.#function("http", bundles));
    this.httpApi = new gateway.HttpApi(this, "HttpApi", { defaultIntegration: integration });
    for (const route of HTTP_ROUTES) {
      const [method, path = ""] = route.split(" ");
      this.httpApi.addRoutes({ path, methods: [method as gateway.HttpMethod], integration });
    }
  }

  #table(name: TableName): dynamodb.Table {
    const { partitionKey, sortKey, expiresAt } = TABLES[name];
    const kept = expiresAt === undefined;
    return new dynamodb.Table(this, name, {
      partitionKey: attribute(partitionKey),
      sortKey: sortKey && attribute(sortKey),
      timeToLiveAttribute: expiresAt,
      billingMode: dynamodb.BillingMode.PAY_PER_REQUEST,
      pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: kept },
      // Kept tables have no fixed names and go with a failed first deployment, so they never block the next.
      removalPolicy: kept ? RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE : RemovalPolicy.DESTROY,
    });
  }

  #function(name: FunctionName, bundles: string): lambda.Function {
    const { memoryMb, timeoutSeconds, actions } = FUNCTIONS[name];
    const handler = new lambda.Function(this, `${name}Function`, {
      runtime: lambda.Runtime.NODEJS_24_X,
      architecture: lambda.Architecture.ARM_64,
      code: lambda.Code.fromAsset(join(bundles, name)),
      handler: "index.handler",
      memorySize: memoryMb,
      timeout: Duration.seconds(timeoutSeconds),
      environment: environmentFor((table) => this.#tables[table].tableName, this.#socketStage.callbackUrl),
      logGroup: new LogGroup(this, `${name}Logs`, {
        retention: RetentionDays.ONE_MONTH,
        removalPolicy: RemovalPolicy.DESTROY,
      }),
    });
    for (const table of TABLE_NAMES) {
      this.#tables[table].grant(handler, ...actions[table].map((action) => `dynamodb:${action}`));
    }
    this.#socketStage.grantManagementApiAccess(handler);
    return handler;
  }
}
